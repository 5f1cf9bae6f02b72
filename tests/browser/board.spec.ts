import { expect, test } from '@playwright/test';
import { expectOnScreen } from '../support/browser.ts';
import { openBoardPage } from '../support/open-board-page.ts';
import { SIZES } from '../support/page.ts';

test.use({ viewport: SIZES.upright, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
// One worker runs them all, because each worker would otherwise build the board's page for itself.
test.describe.configure({ mode: 'default' });
test.beforeEach(({ page }) => openBoardPage(page));

const grid = (text) => text.split('/').map((row) => row.split(' ').map(Number));
const cell = (row, col) => ({ row, col });
const BEFORE = { tiles: grid('3 5 4/1 0 2/6 0 0'), terrain: ['...', '...', '*x#'] };
const AFTER = { tiles: grid('0 0 0/3 5 4/6 0 0'), terrain: ['...', '...', '.x#'] };
const PAIR = {
  type: 'pair',
  move: [cell(1, 0), cell(1, 2)],
  link: [cell(1, 0), cell(1, 2)],
  kind: 1,
  streak: 6,
};

const show = (page, ...boards) => page.evaluate((boards) => window.boards.show(...boards), boards);
const picks = (page) => page.evaluate(() => window.boards.picks);
const button = (page, row, col) => page.locator(`[data-board] [data-row="${row}"][data-col="${col}"]`);
/** The canvas of resting tiles, and the glass and patches that can be seen over it. */
const layers = (page) =>
  page.locator('canvas').evaluateAll((all) => {
    const seen = all.filter(
      (canvas) =>
        canvas.checkVisibility({ opacityProperty: true }) && canvas.getBoundingClientRect().width > 0,
    );
    const [floor, ...patches] = seen.map((canvas) => canvas.toDataURL());
    return [floor, patches];
  });

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Shows a board as a new view would, with nothing before it to move from. */
async function freshly(page, board) {
  await show(page);
  await show(page, board);
  await expect(page.locator('canvas').first()).not.toHaveJSProperty('width', 300);
  return layers(page);
}

test('a pair’s motion ends on the very picture of the new position, and then no frame is drawn', async ({
  page,
}) => {
  const settled = await freshly(page, AFTER);
  expect(await freshly(page, BEFORE)).not.toEqual(settled);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await show(page, { ...AFTER, effects: [{ ...PAIR, last: true }] });
  await page.clock.runFor(200);
  const moving = await layers(page);
  expect(moving[0]).not.toEqual(settled[0]);
  expect(moving[1]).not.toEqual(settled[1]);
  await page.clock.runFor(600);
  await expect.poll(() => layers(page)).toEqual(settled);
  await page.evaluate(() => {
    window.asked = 0;
    window.requestAnimationFrame = () => ++window.asked;
  });
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => window.asked)).toBe(0);
});

test('with reduced motion tiles are in place at once, and a blocked route is drawn for two seconds', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const settled = await freshly(page, AFTER);
  await freshly(page, BEFORE);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const why = { reason: 'blocked', route: [cell(1, 0), cell(1, 2)], faults: [cell(1, 1)] };
  await show(page, { ...AFTER, effects: [{ type: 'blocked', why }] });
  await page.clock.runFor(20);
  expect((await layers(page))[0]).toEqual(settled[0]);
  await page.clock.runFor(1900);
  expect((await layers(page))[1]).not.toEqual(settled[1]);
  await page.clock.runFor(400);
  expect(await layers(page)).toEqual(settled);
});

test('cells carry the hooks and names, and terrain is reported in place of a pick', async ({ page }) => {
  await show(page, { ...BEFORE, turned: true, hint: [1, 2] });
  await expect(
    page.locator('[data-board][data-rows="3"][data-cols="3"][data-gravity="down left"]'),
  ).toBeVisible();
  await expect(page.locator('[data-kind]')).toHaveCount(6);
  await expect(page.locator('[data-hint][data-row="1"][data-kind="1"]')).toHaveCount(2);
  await expect(page.locator('[data-terrain="stone"]')).toHaveAccessibleName('Stone, row 1, column 3');
  await expect(page.locator('[data-terrain="ice"][data-kind="3"]')).toHaveAccessibleName(
    /\w+, under ice, row 3/,
  );
  for (const col of [0, 1, 2]) await button(page, 2, col).tap();
  await button(page, 1, 1).tap();
  await button(page, 0, 1).tap();
  expect(await picks(page)).toEqual([
    [0, '*', cell(2, 0)],
    [0, 'x', cell(2, 1)],
    [0, '#', cell(2, 2)],
    [0, 5],
  ]);
});

test('the board comes back when the browser has dropped its canvases', async ({ page }) => {
  const whole = await freshly(page, { ...BEFORE, selected: 5 });
  await page.locator('canvas').evaluateAll((all) => {
    for (const canvas of all) canvas.getContext('2d').reset();
    all[0].dispatchEvent(new Event('contextrestored'));
  });
  await expect.poll(() => layers(page)).toEqual(whole);
});

test('eight columns fit a phone with 42 px tiles, at any text size and under forced colours', async ({
  page,
}) => {
  const tiles = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: 8 }, (_, col) => 1 + row * 8 + col),
  );
  await freshly(page, { tiles, kinds: tiles.map((row) => row.map((tile) => 1 + (tile % 20))) });
  const clip = await page.locator('[data-board]').boundingBox();
  expect(clip.width / 8).toBeGreaterThanOrEqual(42);
  const usual = await page.screenshot({ clip });
  await page.emulateMedia({ forcedColors: 'active' });
  await page.addStyleTag({ content: ':root { font-size: 200% !important }' });
  await expectOnScreen(page, '.table');
  expect((await page.screenshot({ clip })).equals(usual)).toBe(true);
});

test.describe('fingers', () => {
  const touch = async (page) => {
    const devtools = await page.context().newCDPSession(page);
    return async (from, to) => {
      const send = (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      const at = (share) =>
        from.map(({ x, y }, id) => ({ id, x: x + (to[id].x - x) * share, y: y + (to[id].y - y) * share }));
      await send('touchStart', at(0));
      for (let step = 1; step <= 10; step++) await send('touchMove', at(step / 10));
      await send('touchEnd', []);
    };
  };
  const scale = (page) => page.evaluate(() => visualViewport.scale);

  test('a pinch zooms in, sharply, and out again; a double tap does not', async ({ page }) => {
    await freshly(page, BEFORE);
    const drag = await touch(page);
    const sharpness = () =>
      page
        .locator('canvas')
        .first()
        .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
    const { x, y } = await centreOf(button(page, 0, 1));
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    expect(await picks(page)).toEqual([
      [0, 5],
      [0, 5],
    ]);
    expect([await scale(page), await sharpness()]).toEqual([1, 2]);
    const [near, far] = [80, 150].map((gap) => [-gap, gap].map((side) => ({ x: 195 + side, y: 420 })));
    await drag(near, far);
    await expect.poll(() => scale(page)).toBeGreaterThan(1.5);
    await expect.poll(async () => (await sharpness()) / (await scale(page))).toBeGreaterThan(1.9);
    await drag(far, near);
    await drag(far, near);
    await expect.poll(() => scale(page)).toBeCloseTo(1);
  });

  test('two players press at one instant, one on a rotated board, and the page does not zoom', async ({
    page,
  }) => {
    await show(page, { ...BEFORE, rotated: true }, BEFORE);
    await expectOnScreen(page, '.table');
    const from = [await centreOf(button(page, 0, 0).first()), await centreOf(button(page, 0, 2).last())];
    await (await touch(page))(from, [
      { x: from[0].x, y: 20 },
      { x: from[1].x, y: 820 },
    ]);
    expect(await picks(page)).toEqual([
      [0, 3],
      [1, 4],
    ]);
    expect(await scale(page)).toBe(1);
  });
});

test('two boards each follow their own keys, with a cursor each', async ({ page }) => {
  const wasd = { up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD', pick: 'KeyF' };
  const arrows = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', pick: 'Slash' };
  await show(page, { ...BEFORE, keys: wasd }, { ...BEFORE, keys: arrows });
  for (const key of ['KeyD', 'ArrowDown', 'KeyD', 'ArrowDown', 'KeyF', 'Slash', 'Space'])
    await page.keyboard.press(key);
  expect(await picks(page)).toEqual([
    [0, 5],
    [1, 1],
  ]);
  await expect(page.locator('.cursor')).toHaveCount(2);
});

test('a deck’s tiles are named by their text, and a tile of the advised size writes it at 14 px', async ({
  page,
}) => {
  const texts = [
    '猫',
    'lǚ xíng',
    'the quick brown fox runs',
    '中华人民共和国的首都是北京，我爱北京',
    '👨‍👩‍👧',
    'שלום!',
  ];
  const { width, height } = await page.evaluate((texts) => window.boards.cardSizeFor(texts), texts);
  await page.setViewportSize({ width: Math.ceil(2 * width + 0.72 * height) + 17, height: 844 });
  await page.evaluate(() => {
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push({
        text,
        direction: this.direction,
        px: (100 * this.getTransform().a) / devicePixelRatio,
      });
      fillText.call(this, text, ...place);
    };
  });
  await show(page, { tiles: grid('1 2/3 4/5 6'), texts });
  await expect(button(page, 0, 1)).toHaveAccessibleName('lǚ xíng, row 1, column 2');
  const written = () => page.evaluate(() => window.written);
  const letters = (pieces) => pieces.join('').replaceAll(' ', '');
  await expect.poll(async () => letters((await written()).map(({ text }) => text))).toContain(letters(texts));
  const smallest = Math.min(...(await written()).map(({ px }) => px));
  expect(smallest).toBeGreaterThanOrEqual(14);
  const rightToLeft = (await written()).filter(({ direction }) => direction === 'rtl');
  expect(new Set(rightToLeft.map(({ text }) => text))).toEqual(new Set(['שלום!']));
});
