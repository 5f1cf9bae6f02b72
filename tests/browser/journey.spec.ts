import { expect, expectAccessible, expectOnScreen, test } from '../support/browser.ts';
import { action, clearBoard, openMoves, press, readRows, SIZES, TILES, takePairs } from '../support/page.ts';

test.use({ reducedMotion: 'reduce', viewport: SIZES.upright, hasTouch: true });

/** The hand lies less than half a cell from its tile. */
async function tapWhereTheHandPoints(page) {
  const [col, row] = await page
    .locator('.on-cell.hand')
    .evaluate(({ style }) => ['--x', '--y'].map((name) => Math.round(Number(style.getPropertyValue(name)))));
  await page.locator(`${TILES}[data-row="${row}"][data-col="${col}"]`).tap();
}

test('Play and the hand lead through the first level, whose stars stay on the map', async ({ page }) => {
  const chapters = [];
  page.on('request', (request) => chapters.push(...(request.url().match(/chapter-\d/) ?? [])));
  await page.goto('/');
  await press(page, 'play');
  for (let taps = 0; taps < 16; taps++) await tapWhereTheHandPoints(page);
  const stars = await page.locator('[data-outcome="won"]').getAttribute('data-stars');
  await press(page, 'retry', 'hint');
  await clearBoard(page);
  await press(page, 'next-level');
  await takePairs(page, (await openMoves(page)).slice(0, 1));
  const rows = await readRows(page);

  await page.goto('/');
  await press(page, 'journey');
  await expect(page.locator('[data-level]')).toHaveCount(120);
  await expect(page.locator('[data-level="1"]')).toHaveAttribute('data-stars', stars);
  await expect(page.locator('[data-level]:enabled')).toHaveText(['1', '2']);
  await press(page, 'play');
  expect(await readRows(page)).toEqual(rows);
  expect(new Set(chapters)).toEqual(new Set(['chapter-1']));
});

test('the largest level has tiles of 42 px, explains its terrain, and can be lost and tried again', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/#/journey/120');
  await expectOnScreen(page, `${TILES}, [data-action], [data-stat]`);
  await expect
    .poll(async () => (await page.locator(TILES).first().boundingBox()).width)
    .toBeGreaterThanOrEqual(42);
  await page
    .getByRole('button', { name: /^Crate, row/ })
    .first()
    .tap();
  await expect(page.getByRole('status')).toContainText('beside a crate');
  const rows = await readRows(page);
  await page.clock.fastForward('10:00');
  await expect(page.locator('[data-outcome="lost"]')).toHaveAttribute('data-stars', '0');
  await press(page, 'retry');
  await expect(page.locator('[data-outcome]')).toHaveCount(0);
  expect(await readRows(page)).not.toEqual(rows);
});

test('a chapter’s last level opens its theme for other modes, and counts in My progress', async ({
  page,
}) => {
  const felt = () => page.evaluate(() => document.documentElement.style.getPropertyValue('--felt'));
  await page.goto('/#/journey/15');
  await clearBoard(page);
  const chapterFelt = await felt();
  await press(page, 'map', 'progress');
  await expect(page.locator('.figures dd')).toHaveText(['3 / 360', '1', '1']);
  await expect(page.locator('time.played[aria-current]')).toHaveCount(1);
  await expectAccessible(page);
  await press(page, 'back', 'settings', 'theme-garden');
  await expect(page.getByText('finish chapter 2')).toBeVisible();
  expect(await felt()).not.toBe(chapterFelt);
  await press(page, 'theme-meadow', 'close', 'start-easy');
  await action(page, 'hint').waitFor();
  expect(await felt()).toBe(chapterFelt);
});
