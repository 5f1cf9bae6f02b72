import { boardFromRows, findLink } from '../../src/engine/index.ts';
import { expect, test } from '../support/browser.ts';
import { action, openMoves, readRows, SIZES, solution, stat, TILES, tileAt } from '../support/page.ts';
import { tilesOf } from '../support/reference.ts';

const SELECTED = `${TILES}[aria-pressed="true"]`;

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await action(page, 'start-easy').click();
});

test('the mouse selects, lets go and takes', async ({ page }) => {
  const [[a, b]] = await openMoves(page);
  await tileAt(page, a).click();
  await expect(tileAt(page, a)).toHaveAttribute('aria-pressed', 'true');
  await tileAt(page, a).click();
  await expect(page.locator(SELECTED)).toHaveCount(0);
  await tileAt(page, b).click();
  await tileAt(page, a).click();
  await expect(page.locator(TILES)).toHaveCount(82);
  await expect(page.locator(SELECTED)).toHaveCount(0);
  await expect(page.locator('[aria-live]')).toContainText('82 tiles left');
});

test('twins that do not link show why, and the second stays selected', async ({ page }) => {
  const rows = await readRows(page);
  const tiles = tilesOf(rows);
  const [a, b] = tiles
    .flatMap((one) => tiles.map((other) => [one, other]))
    .find(
      ([x, y]) =>
        x !== y && rows[x.row][x.col] === rows[y.row][y.col] && !findLink(boardFromRows(rows), x, y),
    );
  await tileAt(page, a).click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await tileAt(page, b).click();
  await expect(page.getByRole('status')).toContainText(/in the way|turns/);
  await expect(page.locator(SELECTED)).toHaveCount(1);
  await expect(tileAt(page, b)).toHaveAttribute('aria-pressed', 'true');
});

test('the keyboard moves, picks, hints and shuffles', async ({ page }) => {
  const focusedCell = () =>
    page.locator(`${TILES}:focus`).evaluate(({ dataset }) => [dataset.row, dataset.col].map(Number));
  await page.keyboard.press('H');
  await page.keyboard.press('h');
  await expect(page.locator('[data-hint]')).toHaveCount(2);
  expect(await stat(page, 'hints')).toBe(3);
  const hinted = await page
    .locator('[data-hint]')
    .evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset })));
  await page.keyboard.press('ArrowDown');
  for (const { row, col } of hinted) {
    while ((await focusedCell())[0] < row) await page.keyboard.press('ArrowDown');
    while ((await focusedCell())[1] < col) await page.keyboard.press('ArrowRight');
    while ((await focusedCell())[1] > col) await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Space');
  }
  await expect(page.locator(TILES)).toHaveCount(82);
  expect(await stat(page, 'score')).toBe(5);
  await expect(page.locator(`${TILES}:focus`)).toHaveCount(1);
  await page.keyboard.press('s');
  expect(await stat(page, 'lives')).toBe(1);
});

test('a double click on Shuffle spends one life', async ({ page }) => {
  await action(page, 'shuffle').dblclick();
  expect(await stat(page, 'lives')).toBe(1);
});

test('a screen reader’s press and click are one pick', async ({ page }) => {
  const tile = tileAt(page, { row: 0, col: 0 });
  await tile.evaluate((button) => {
    for (const type of ['pointerdown', 'pointerup', 'click'])
      button.dispatchEvent(new PointerEvent(type, { bubbles: true }));
  });
  await expect(tile).toHaveAttribute('aria-pressed', 'true');
});

const PAUSES = {
  Enter: (page) => page.keyboard.press('Enter'),
  'the button’s icon': (page) => action(page, 'pause').locator('svg').click(),
  'a hidden tab': (page) =>
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    }),
};

for (const [how, pause] of Object.entries(PAUSES)) {
  test(`${how} stops the clock and hides the faces; a click resumes and selects nothing`, async ({
    page,
  }) => {
    await pause(page);
    await expect(page.locator(`${TILES}[data-look="back"]`)).toHaveCount(84);
    const time = await stat(page, 'time');
    await page.clock.fastForward(200_000);
    await page.keyboard.press('s');
    expect([await stat(page, 'time'), await stat(page, 'lives')]).toEqual([time, 2]);
    await tileAt(page, { row: 0, col: 0 }).click();
    await expect(page.locator(`${TILES}[data-look="plain"]`)).toHaveCount(84);
    await expect(page.locator(SELECTED)).toHaveCount(0);
  });
}

test('a dialog pauses, and Enter in it or on a control is not the game’s', async ({ page }) => {
  await action(page, 'menu').focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  const time = await stat(page, 'time');
  await page.locator('.dialog-body').focus();
  await page.keyboard.press('Enter');
  await page.clock.fastForward(200_000);
  expect(await stat(page, 'time')).toBe(time);
  await page.keyboard.press('Escape');
  await expect(page.locator(`${TILES}[data-look="plain"]`)).toHaveCount(84);
});

test.describe('on a phone', () => {
  test.use({ viewport: SIZES.upright, hasTouch: true, isMobile: true });

  test('taps that wait for no animation clear a level, and the last one presses nothing behind it', async ({
    page,
  }) => {
    const moves = await solution(page);
    const boxes = [];
    for (const cell of moves.flat()) boxes.push(await tileAt(page, cell).boundingBox());
    for (const { x, y, width, height } of boxes) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(action(page, 'next-level')).toBeVisible();
    await action(page, 'next-level').tap();
    await expect(page.getByRole('status')).toContainText('Tiles fall down');
  });
});
