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
  await press(page, 'back', 'back', 'settings', 'theme-garden');
  await expect(page.getByText('finish chapter 2')).toBeVisible();
  expect(await felt()).not.toBe(chapterFelt);
  await press(page, 'theme-meadow', 'close', 'start-easy');
  await action(page, 'hint').waitFor();
  expect(await felt()).toBe(chapterFelt);
  await page.goto('/#/journey/61');
  await expect(page.locator('[data-stat="level"]')).toHaveAttribute('data-value', '60');
  expect(await felt()).toBe(chapterFelt);
});

function giveStars(page, stars, levels) {
  return page.addInitScript(
    ([stars, levels]) => {
      for (const level of levels)
        localStorage.setItem(`lianliankan.level.${level}`, JSON.stringify({ version: 1, stars, ms: 9000 }));
    },
    [stars, levels],
  );
}

const tilesOf = (page, name) => page.locator(`${TILES}[aria-label^="${name}"]`);

test('a chapter has its own tiles, and its 30th star opens them for every game', async ({ page }) => {
  await giveStars(page, 3, [62, 63, 64, 65, 66, 67, 68, 69, 70]);
  await page.goto('/#/journey');
  await expect(page.locator('[data-stars-needed]').nth(4)).toContainText('3 more');
  await page.goto('/#/journey/16');
  await expect(tilesOf(page, 'Blossom').first()).toBeAttached();
  await page.goto('/#/journey/61');
  await expect(tilesOf(page, 'Crab').first()).toBeAttached();
  await clearBoard(page);
  await press(page, 'use-tiles');
  await page.goto('/#/journey/16');
  await expect(page.locator('[data-stat="level"]')).toHaveAttribute('data-value', '15');
  await expect(tilesOf(page, 'Crab').first()).toBeAttached();
  await press(page, 'menu', 'tiles-snow');
  await expect(page.getByText('30 more stars in chapter 6')).toBeVisible();
  await press(page, 'tiles-classic', 'close');
  await expect(tilesOf(page, 'Blossom').first()).toBeAttached();
});

test('one tap rewinds a puzzle to where it can be cleared, and one skips it', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('/#/journey/20');
  for (let moves = await openMoves(page); moves.length > 0; moves = await openMoves(page))
    await takePairs(page, moves.slice(-1));
  await expectOnScreen(page, '[data-action], [data-stat]');
  await press(page, 'rewind');
  await expect(page.getByRole('status')).toContainText(/Back \d+ pairs/);
  await clearBoard(page);
  await expect(page.locator('[data-outcome="won"]')).toHaveAttribute('data-stars', '2');
  await page.goto('/#/journey/115');
  await press(page, 'explain-gravity');
  await expect(page.getByRole('status')).toContainText('Tiles fall down');
  expect((await page.locator('[data-stat="level"] b').boundingBox()).width).toBeGreaterThan(40);
  await press(page, 'skip');
  await expect(page).toHaveURL(/journey\/116$/);
});

test('level 120 ends with the player’s figures, and the road goes on from it', async ({ page }) => {
  await giveStars(
    page,
    2,
    Array.from({ length: 119 }, (_, index) => index + 1),
  );
  await page.goto('/#/journey/120');
  await clearBoard(page);
  await expect(page.locator('.ending dd').first()).toHaveText('241 / 360');
  await expectAccessible(page);
  await press(page, 'next-level');
  await expect(page.locator('[data-stat="level"]')).toContainText('Heart');
  await clearBoard(page);
  await press(page, 'map');
  await expect(page.locator('[data-level="121"]')).toHaveAttribute('data-stars', '3');
  await expect(page.locator('[data-level="122"]')).toBeFocused();

  await page.evaluate(() => {
    const stretches = Object.fromEntries(
      Array.from({ length: 20 }, (_, index) => [8 + index, '2'.repeat(15)]),
    );
    localStorage.setItem('lianliankan.road.0', JSON.stringify({ version: 1, stretches }));
  });
  await page.reload();
  await expect(page.locator('[data-level="421"]')).toBeFocused();
  await expect(page.locator('[data-level]')).toHaveCount(165);
  await press(page, 'road-earlier');
  await expect(page.locator('[data-level="390"]')).toBeFocused();
  await press(page, 'road-further');
  await expect(page.locator('[data-level="391"]')).toBeFocused();
  await page.goto('/#/journey/99991');
  await expect(page.getByText('from 1 to 99990')).toBeVisible();
});
