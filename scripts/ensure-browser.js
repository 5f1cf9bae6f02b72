import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

if (!findBrowser()) {
  const fromDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = fromDebian
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell'
    : 'npx playwright install chromium';
  console.log(`The browser tests need Chrome or Chromium, and none was found. Installing one: ${command}`);
  spawnSync(command, { stdio: 'inherit', shell: true });
  if (!findBrowser()) {
    console.error('No browser could be installed. Install Chrome, or put its path in CHROME_PATH.');
    process.exit(1);
  }
}
