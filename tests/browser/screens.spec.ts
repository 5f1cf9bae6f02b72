import { once } from 'node:events';
import express from 'express';
import { expect, expectAccessible, expectOnScreen, test } from '../support/browser.ts';
import {
  action,
  clearBoard,
  openMoves,
  pressFromHome,
  readRows,
  SIZES,
  stat,
  TILES,
  takePairs,
} from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

test('axe finds nothing serious on any screen', async ({ page }) => {
  await page.goto('/');
  const visit = async (...names) => {
    for (const name of names) await action(page, name).click();
    await expectAccessible(page);
  };
  await visit('leaderboard');
  await visit('close', 'more-games');
  await visit('how-to-play');
  await visit('close', 'back', 'settings');
  await visit('about');
  await visit('close', 'start-easy');
  await visit('pause');
  await visit('menu');
  await action(page, 'resume').click();
  await clearBoard(page);
  await visit();
  await visit('look-back');
  await visit('quit');
  await visit('saved-games');
  await visit('close', 'continue', 'next-level', 'shuffle', 'shuffle', 'shuffle', 'shuffle');
  await visit('confirm');
  await visit('save-score');
});

for (const [difficulty, tiles] of [
  ['easy', 84],
  ['hard', 144],
  ['expert', 180],
]) {
  test(`${difficulty} fits every screen as the phone turns`, async ({ page }) => {
    await page.goto('/');
    await action(page, `start-${difficulty}`).click();
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await expectOnScreen(page, `${TILES}, [data-action], [data-stat]`);
      await expect(page.locator(TILES)).toHaveCount(tiles);
    }
  });
}

test('upright, a hard tile is at least 36 px, and turning changes no tile’s row or column', async ({
  page,
}) => {
  await page.goto('/');
  await action(page, 'start-hard').click();
  const rows = await readRows(page);
  await page.setViewportSize(SIZES.upright);
  await expectOnScreen(page, TILES);
  await expect
    .poll(async () => (await page.locator(TILES).first().boundingBox())?.width)
    .toBeGreaterThanOrEqual(36);
  expect(await readRows(page)).toEqual(rows);
});

test('the first screen fits every screen, with a game to continue', async ({ page }) => {
  await page.goto('/');
  await action(page, 'start-easy').click();
  await page.goBack();
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await expectOnScreen(page, '[data-action]');
  }
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-TW' });

  test('the page is Chinese until it is switched, and remembers', async ({ page }) => {
    await page.goto('/');
    await expect(action(page, 'start-easy')).toContainText('初级');
    await expect(action(page, 'settings')).toContainText('English');
    await pressFromHome(page, 'language-en');
    await page.reload();
    await expect(action(page, 'start-easy')).toContainText('Easy');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('only the tile set in use is loaded', async ({ page }) => {
  const sets = [];
  page.on('request', (request) =>
    sets.push(...(request.url().match(/(?<=assets\/)(animals|flat|mahjong)/g) ?? [])),
  );
  await page.goto('/');
  await action(page, 'settings').click();
  await page.getByRole('button', { name: 'Mahjong' }).click();
  await action(page, 'close').click();
  await action(page, 'start-easy').click();
  await expect(page.getByRole('button', { name: /^Red dragon, row/ })).toHaveCount(4);
  expect(sets).toEqual(['animals', 'mahjong']);
});

test('sound starts at the first gesture, and each switch stops its own', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    globalThis.notes = 0;
    OscillatorNode.prototype.start = function (at) {
      globalThis.notes++;
      start.call(this, at);
    };
  });
  const notes = () => page.evaluate(() => globalThis.notes);
  await page.goto('/');
  await action(page, 'settings').waitFor();
  expect(await notes()).toBe(0);
  await action(page, 'settings').click();
  await expect.poll(notes).toBeGreaterThan(10);
  await page.getByLabel('Music').uncheck();
  await page.getByLabel('Sound').uncheck();
  const whenMuted = await notes();
  await action(page, 'close').click();
  await action(page, 'start-easy').click();
  await takePairs(page, (await openMoves(page)).slice(0, 1));
  expect(await notes()).toBe(whenMuted);
});

test('the built page plays from a sub-path of a plain static host', async ({ page }) => {
  const host = express().use('/games/link', express.static('dist/web')).listen(0, '127.0.0.1');
  await once(host, 'listening');
  await page.goto(`http://127.0.0.1:${host.address().port}/games/link/`);
  await action(page, 'start-easy').click();
  await action(page, 'hint').click();
  await expect(page.locator('[data-hint]')).toHaveCount(2);
  await clearBoard(page);
  expect(await stat(page, 'score')).toBeGreaterThan(0);
  host.close();
});
