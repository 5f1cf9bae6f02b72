import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/browser.ts';
import { startCommand } from '../support/command.ts';
import {
  action,
  clearBoard,
  openMoves,
  press,
  pressFromHome,
  readRows,
  TILES,
  takePairs,
} from '../support/page.ts';
import { withStaticHost } from '../support/static-host.ts';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

const untilKept = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

test('after one visit the game can be installed, and everything solo works with the server gone', async ({
  page,
}) => {
  const server = await startCommand();
  await page.goto(server.url);
  await untilKept(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  const kept = await page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists
      .flat()
      .map(({ url }) => url)
      .join();
  });
  expect([kept.includes('index.html'), kept.includes('lianliankan.html')]).toEqual([true, false]);
  await server.stop();

  await page.goto(`${server.url.replace(/\/$/, '')}/?from=singlemessage`);
  await action(page, 'settings').click();
  await page.getByRole('button', { name: 'Mahjong' }).click();
  await press(page, 'close', 'two-players', 'start-match', 'menu', 'quit', 'back');
  await press(page, 'decks', 'deck-nature-en', 'menu', 'quit', 'back');
  await pressFromHome(page, 'free-play', 'start-free', 'menu', 'quit', 'back', 'back', 'start-easy');
  await expect(page.getByRole('button', { name: /^Red dragon/ })).toHaveCount(4);
  await clearBoard(page);
  await press(page, 'look-back', 'coach');
  await expect(page.locator('.chart i')).toHaveCount(42);
});

const untilReplaced = (page) =>
  page.evaluate(async () => {
    const replaced = new Promise((done) =>
      navigator.serviceWorker.addEventListener('controllerchange', done),
    );
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });

test('a new version leaves the game in play alone, and is offered after it', ({ page }) =>
  withStaticHost(async (folder, url) => {
    cpSync('dist/web', folder, { recursive: true });
    await page.goto(url);
    await untilKept(page);
    await page.reload();
    await press(page, 'start-easy');

    appendFileSync(join(folder, 'sw.js'), '\n// A newer version.');
    await untilReplaced(page);
    await takePairs(page, (await openMoves(page)).slice(0, 1));
    await expect(page.locator(`${TILES}[data-look="plain"]`)).toHaveCount(82);
    await expect(action(page, 'update')).toHaveCount(0);
    const rows = await readRows(page);
    await page.goBack();
    await Promise.all([page.waitForEvent('load'), press(page, 'update')]);
    await press(page, 'continue');
    expect(await readRows(page)).toEqual(rows);
  }));

test('a new worker that is given the old page keeps nothing, and installs once the host is whole', ({
  page,
}) =>
  withStaticHost(async (folder, url) => {
    cpSync('dist/web', folder, { recursive: true });
    cpSync('tests/fixtures/release-2/web/index.html', join(folder, 'index.html'));
    await page.goto(`${url}icon.svg`);
    const outcome = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register('sw.js');
      await new Promise((done) => installing.addEventListener('statechange', done));
      return installing.state;
    });
    expect(outcome).toBe('redundant');

    cpSync('dist/web/index.html', join(folder, 'index.html'));
    await page.goto(url);
    await untilKept(page);
    await page.reload();
    await expect(action(page, 'start-easy')).toBeVisible();
  }));

for (const release of ['release-1', 'release-2']) {
  test(`the service worker of ${release} gives way while its page is open`, ({ page }) =>
    withStaticHost(async (folder, url) => {
      // The worker and the page are the release's own. The other files that they name are stand-ins, except
      // those that today's build still has, since the new worker will not fetch them a second time.
      cpSync('dist/web', folder, { recursive: true });
      const worker = readFileSync(`tests/fixtures/${release}/web/sw.js`, 'utf8');
      const files = [...worker.matchAll(/{url:"([^"]+)"/g)].map(([, file]) => file);
      const gone = files.filter((file) => !existsSync(join(folder, file)));
      for (const file of gone) writeFileSync(join(folder, file), `/* ${release} */`);
      cpSync(`tests/fixtures/${release}/web`, folder, { recursive: true });
      await page.goto(url);
      await page.evaluate(() => navigator.serviceWorker.register('sw.js').then(() => true));
      await untilKept(page);

      await page.reload();
      rmSync(join(folder, 'assets'), { recursive: true });
      cpSync('dist/web', folder, { recursive: true });
      await untilReplaced(page);
      // The page that is still open may yet ask for its own release's code, which the host no longer has.
      const script = gone.find((file) => file.startsWith('assets/index-'));
      expect(await page.evaluate(async (file) => (await fetch(file)).text(), script)).toContain(release);
      await page.reload();
      await expect(action(page, 'start-easy')).toBeVisible();
    }));
}
