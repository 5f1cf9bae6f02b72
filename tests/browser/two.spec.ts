import { expect, expectAccessible, expectOnScreen, test } from '../support/browser.ts';
import { action, press, SIZES, solution, TILES, tileAt } from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

async function startRace(page) {
  await page.goto('/');
  await press(page, 'two-players');
  await page.getByRole('button', { name: '4×4' }).click();
  await press(page, 'start-match');
  const sides = ['Panda', 'Fox'].map((name) => page.getByRole('region', { name }));
  await expect(action(page, 'hint')).toBeEnabled();
  await expectOnScreen(page, `${TILES}, [data-action]`);
  return sides;
}

const tilesLeft = (sides) => Promise.all(sides.map((side) => side.locator(TILES).count()));
const selectedOn = (side) => side.locator(`${TILES}[aria-pressed="true"]`);

test.describe('face to face', () => {
  test.use({ viewport: SIZES.upright, hasTouch: true, isMobile: true });

  test('both players’ fingers work at once, and a rematch can be evened out', async ({ page, context }) => {
    const sides = await startRace(page);
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const fingerOn = async (id, target) => {
      const { x, y, width, height } = await target.boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    };
    const [first, second, ...rest] = await solution(sides[0]);

    for (const cell of first) {
      await touch(
        'touchStart',
        ...(await Promise.all(sides.map((side, id) => fingerOn(id, tileAt(side, cell))))),
      );
      await touch('touchEnd');
    }
    await expect.poll(() => tilesLeft(sides)).toEqual([14, 14]);

    // One rests a finger on a tile, and wanders with it, while the other takes a pair and a hint.
    const resting = await fingerOn(1, tileAt(sides[1], second[0]));
    await touch('touchStart', resting);
    const wandered = { ...resting, y: resting.y - 40 };
    for (const target of [...second.map((cell) => tileAt(sides[0], cell)), action(sides[0], 'hint')]) {
      const finger = await fingerOn(0, target);
      await touch('touchMove', wandered);
      await touch('touchStart', wandered, finger);
      await touch('touchEnd', finger);
    }
    await touch('touchEnd');
    await expect.poll(() => tilesLeft(sides)).toEqual([12, 14]);
    await expect(sides[0].locator('[data-hint]')).toHaveCount(2);
    await expect(selectedOn(sides[1])).toHaveCount(1);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

    for (const cell of rest.flat()) await tileAt(sides[0], cell).tap();
    await expect(page.getByRole('heading', { name: 'Panda wins!' })).toBeVisible();
    await expect(page.locator('[data-tally]')).toHaveAttribute('data-tally', '1:0');
    await press(page, 'accept-head-start');
    await expect.poll(() => tilesLeft(sides)).toEqual([16, 8]);
  });
});

test('side by side each has keys, a pause holds both, and a reload loses neither board', async ({ page }) => {
  const sides = await startRace(page);
  const [left, right] = await Promise.all(sides.map((side) => side.locator('[data-board]').boundingBox()));
  expect([left.y, left.x + left.width < right.x, left.width > 400]).toEqual([right.y, true, true]);
  await expectAccessible(page);

  for (const key of ['s', 'ArrowRight', 's', 'ArrowRight', 'Space', 'Enter']) await page.keyboard.press(key);
  await expect(tileAt(sides[0], { row: 1, col: 0 })).toHaveAttribute('aria-pressed', 'true');
  await expect(tileAt(sides[1], { row: 0, col: 1 })).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Enter');

  for (const cell of (await solution(sides[1]))[0]) await tileAt(sides[1], cell).click();
  await page.reload();
  await expect(page.getByText('Paused', { exact: true })).toHaveCount(2);
  await page.keyboard.press('Enter');
  await expect(page.locator('.sign')).toHaveCount(0);
  expect(await tilesLeft(sides)).toEqual([16, 14]);
});

test('a race that is opened in a second tab leaves the first', async ({ page, context }) => {
  const sides = await startRace(page);
  for (const cell of (await solution(sides[0]))[0]) await tileAt(sides[0], cell).click();
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.locator(TILES)).toHaveCount(30);
  await expect(page.getByText('This game is now open in another tab.').first()).toBeVisible();
  await expect(page.locator(TILES)).toHaveCount(0);
});

test.describe('on a whiteboard', () => {
  test.use({ viewport: { width: 1920, height: 1080 }, hasTouch: true });

  test('two teams race on a list at once, and the class goes through what they missed', async ({
    page,
    context,
  }) => {
    await page.goto('/#/decks');
    await page.locator('textarea[name="deck"]').fill('ruler, 尺子\npencil, 铅笔\neraser, 橡皮\nbook, 书');
    await press(page, 'whiteboard');
    await page.getByLabel('Left team').fill('<b>Girls');
    await expectAccessible(page);
    await press(page, 'full-screen', 'start-match');
    await expect(action(page, 'hint')).toBeEnabled();
    const sides = ['<b>Girls', 'Team Fox'].map((name) => page.getByRole('region', { name }));
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    for (const side of sides)
      expect((await side.locator('[data-board]').boundingBox()).y).toBeGreaterThan(1080 / 3);

    const devtools = await context.newCDPSession(page);
    const touchBoth = async (...faces) => {
      const touchPoints = await Promise.all(
        faces.map(async (face, id) => {
          const { x, y, width, height } = await sides[id]
            .locator(`${TILES}[aria-label^="${face}"]`)
            .boundingBox();
          return { id, x: x + width / 2, y: y + height / 2 };
        }),
      );
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await touchBoth('ruler', 'ruler');
    await touchBoth('尺子', '铅笔');
    await expect.poll(() => tilesLeft(sides)).toEqual([6, 8]);

    await press(page, 'menu', 'quit', 'back', 'back', 'saved-games');
    expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
    await page.getByRole('button', { name: /^Whiteboard.*6 : 8/ }).click();
    await press(page, 'pause');
    for (const face of ['pencil', '铅笔', 'eraser', '橡皮', 'book', '书']) await touchBoth(face);
    await expect(page.getByRole('heading', { name: '<b>Girls wins!' })).toBeVisible();
    await expect(page.locator('[data-tally]')).toHaveAttribute('data-tally', '1:0');
    await press(page, 'missed-cards');
    await expect(page.locator('.review [data-card]')).toHaveCount(2);
    await press(page, 'close', 'rematch');
    await expect(page.locator('.round-tally')).toHaveText('1 : 0');
  });
});
