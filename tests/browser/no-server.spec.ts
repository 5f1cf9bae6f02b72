import { copyFileSync, cpSync, mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, expectAccessible } from '../support/browser.ts';
import { takeAPair, test } from '../support/online-pages.ts';
import {
  action,
  backToFirstScreen,
  clearBoard,
  press,
  pressFromHome,
  readRows,
  TILES,
} from '../support/page.ts';
import { withStaticHost } from '../support/static-host.ts';

test.use({ reducedMotion: 'reduce' });

const ONE_FILE = 'dist/lianliankan.html';

/** Copies a file alone into a folder with an awkward name, and gives its address there. */
function onAStick(file = ONE_FILE, name = '连连看 (1).html') {
  const folder = test.info().outputPath('U 盘 #1');
  mkdirSync(folder, { recursive: true });
  copyFileSync(file, resolve(folder, name));
  return pathToFileURL(resolve(folder, name)).href;
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return file.path();
}

/** Starts each way to play and opens each dialog of the first screen, expecting no word of a server. */
async function visitEveryScreen(page, url) {
  const steps = [
    ['start-easy'],
    ['play'],
    ['journey'],
    ['two-players', 'start-match'],
    ['decks', 'deck-nature-en'],
    ['free-play', 'start-free'],
    ['daily', 'start-daily'],
    ['sprint', 'start-sprint'],
    ['progress'],
    ['leaderboard'],
    ['how-to-play'],
    ['settings', 'files'],
    ['about'],
  ];
  await page.goto(url);
  for (const names of steps) {
    await expect(action(page, 'start-easy')).toBeVisible();
    await expect(action(page, 'online')).toHaveCount(0);
    await pressFromHome(page, ...names);
    await page.locator(`${TILES}, dialog[open], main:not(.home) [data-action]`).first().waitFor();
    await expect(page.getByRole('alert'), names.join()).toHaveCount(0);
    await expect(page.getByText(/server|online/i), names.join()).toHaveCount(0);
    await backToFirstScreen(page);
  }
  await page.goto(`${url}#/room/ABC234`);
  await expect(page.getByRole('dialog')).toContainText('no online play');
  await press(page, 'close', 'settings', 'about', 'notices');
  await expect(page.locator('pre')).toContainText(
    /The lianliankan developers.*Workbox.*Apache License.*preact/s,
  );
}

test('the one file plays everything that needs no server, and makes no request', async ({
  page,
  context,
}) => {
  const [url, requests] = [onAStick(), []];
  context.on('request', (request) => requests.push(request.url().split('#')[0]));
  await visitEveryScreen(page, url);
  expect(requests.filter((other) => other !== url && !/^(blob|data):/.test(other))).toEqual([]);
});

test('a static host under a sub-path offers nothing that needs a server, and offers the one file', ({
  page,
}) =>
  withStaticHost(async (folder, url) => {
    cpSync('dist/web', folder, { recursive: true });
    const failed = [];
    page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
    await visitEveryScreen(page, url);
    await press(page, 'close');
    await expectAccessible(page);
    expect(readFileSync(await download(page, 'download-game')).equals(readFileSync(ONE_FILE))).toBe(true);
    expect(failed).toEqual([]);
  }));

test('the one file saves, and its workers give hints and the coach', async ({ page }) => {
  const url = onAStick();
  await page.goto(url);
  await Promise.all([page.waitForEvent('worker'), press(page, 'start-easy').then(() => takeAPair(page))]);
  await press(page, 'hint');
  await expect(page.locator('[data-hint]')).toHaveCount(2);
  const rows = await readRows(page);
  await page.goto('about:blank');
  await page.goto(url);
  await press(page, 'continue', 'pause');
  expect(await readRows(page)).toEqual(rows);
  await clearBoard(page);
  await press(page, 'look-back', 'coach');
  await expect(page.locator('.chart i')).toHaveCount(42);
});

test('a challenge from the one file is passed on as a file and as a code, which any copy opens', async ({
  page,
  newPerson,
}) => {
  await page.goto(`${onAStick()}#/free`);
  await page.getByRole('button', { name: 'Tiny' }).click();
  await press(page, 'start-free');
  const dealt = await readRows(page);
  await clearBoard(page);
  await press(page, 'look-back', 'challenge');
  const code = await page.getByLabel('Code').inputValue();
  const file = await download(page, 'save-as-file');
  await expectAccessible(page);
  const withoutRoute = readFileSync(file, 'utf8').replace(/<script data-opens.*?<\/script>/, '');
  expect(withoutRoute === readFileSync(ONE_FILE, 'utf8')).toBe(true);

  const expectChallenge = async (friend) => {
    await press(friend, 'start-challenge');
    expect(await readRows(friend)).toEqual(dealt);
  };
  const friend = await newPerson(onAStick(file, 'challenge.html'));
  await expectChallenge(friend);
  await friend.goBack();
  await action(friend, 'settings').waitFor();
  await friend.reload();
  await press(friend, 'settings', 'files');
  await friend.locator('input[name="code"]').fill('hello');
  await press(friend, 'open-code');
  await expect(friend.getByRole('alert')).toContainText('not a code');
  await friend.locator('input[name="code"]').fill(`Beat this! ${code} Good luck.`);
  await press(friend, 'open-code');
  await expectChallenge(friend);

  const served = await newPerson('/');
  await press(served, 'settings', 'files');
  await served.locator('input[name="passed-on"]').setInputFiles(file);
  await expectChallenge(served);
});

test('where a browser will not store from a file, the game says so and offers the export', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.goto(onAStick());
  await expect(page.locator('.warning')).toContainText('cannot save from a file');
  await press(page, 'start-easy');
  await takeAPair(page);
  await press(page, 'menu');
  expect(JSON.parse(readFileSync(await download(page, 'export-now'), 'utf8')).saves).toHaveLength(1);
});

test('the site’s index.html, opened from a disk, leads to the one file', async ({ page }) => {
  await page.goto(`${pathToFileURL('dist/web/index.html')}#/journey/1`, { waitUntil: 'commit' });
  await expect(page.locator(TILES)).toHaveCount(16);
});

test('the server offers the one file for saving', async ({ request }) => {
  const response = await request.get('/lianliankan.html');
  expect(response.headers()['content-disposition']).toMatch(/^attachment; filename="?lianliankan.html/);
  expect((await response.body()).equals(readFileSync(ONE_FILE))).toBe(true);
});
