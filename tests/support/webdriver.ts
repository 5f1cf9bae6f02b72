// Real WebKit and Firefox, each behind its own WebDriver server on a loopback port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { freePort } from './command.ts';

async function drive(command, capabilities, env = {}) {
  const port = await freePort();
  const child = spawn(command, [`--port=${port}`], { stdio: 'ignore', env: { ...process.env, ...env } });
  await once(child, 'spawn');
  const url = `http://127.0.0.1:${port}`;
  try {
    await waitForServer(url, 20_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1100, height: 800 });
    return { driver, stop: () => driver.quit().finally(() => child.kill()) };
  } catch (error) {
    child.kill();
    throw error;
  }
}

/** WebKitGTK has no headless mode, so it gets a screen that nobody sees. */
export async function startWebKit() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp']);
  const [display] = await once(screen.stdout, 'data');
  const env = { DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  try {
    const { driver, stop } = await drive('WebKitWebDriver', { browserName: 'MiniBrowser' }, env);
    return { driver, stop: () => stop().finally(() => screen.kill()) };
  } catch (error) {
    screen.kill();
    throw error;
  }
}

/** `FIREFOX_PREFIX` is a conda environment that holds `firefox` and `geckodriver`. */
export function startFirefox() {
  const bin = join(process.env.FIREFOX_PREFIX ?? 'node_modules/.cache/firefox', 'bin');
  const options = { binary: join(bin, 'FirefoxApp/firefox'), args: ['-headless'] };
  return drive(join(bin, 'geckodriver'), { browserName: 'firefox', 'moz:firefoxOptions': options });
}
