// One gesture does one thing, and Back is one step up.
import { expect, test } from '../support/browser.ts';
import { action, clearBoard, openMoves, SIZES, stat, TILES, takePairs } from '../support/page.ts';

test.use({ viewport: SIZES.upright, hasTouch: true, reducedMotion: 'reduce' });

async function centreOf(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Both taps are sent at once, so that a busy machine cannot pull them apart. */
async function doubleTap(page, locator) {
  const [x, y] = await centreOf(locator);
  await page.mouse.click(x, y, { clickCount: 2 });
}

async function hold(page, key) {
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

const hashOf = (page) => page.evaluate(() => location.hash);

test('a second tap and a held key open, close, start and spend nothing', async ({ page }) => {
  await page.goto('/');
  await action(page, 'start-normal').click();
  await doubleTap(page, action(page, 'shuffle'));
  await action(page, 'shuffle').focus();
  await hold(page, 'Enter');
  expect(await stat(page, 'lives')).toBe(1);
  await doubleTap(page, action(page, 'menu'));
  await action(page, 'how-to-play').click();
  await expect(page.locator('dialog[open]')).toHaveCount(2);
  await hold(page, 'Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await doubleTap(page, action(page, 'quit'));
  await expect(action(page, 'start-expert')).toBeVisible();
  await expect(page.locator(`${TILES}, dialog`)).toHaveCount(0);
});

test('a second tap on a button that brings a board selects no tile, and a script’s click then does', async ({
  page,
}) => {
  await page.goto('/');
  // The shield's time is an animation's, so stopping animations keeps it up until the board has come.
  const devtools = await page.context().newCDPSession(page);
  const setRate = (playbackRate) => devtools.send('Animation.setPlaybackRate', { playbackRate });
  for (const name of ['start-normal', 'next-level']) {
    const [x, y] = await centreOf(action(page, name));
    await setRate(0);
    await page.touchscreen.tap(x, y);
    await page.locator(TILES).first().waitFor();
    const under = await page.locator(TILES).evaluateAll(
      (tiles, [x, y]) =>
        tiles.findIndex((tile) => {
          const { left, top, right, bottom } = tile.getBoundingClientRect();
          return left <= x && x < right && top <= y && y < bottom;
        }),
      [x, y],
    );
    expect(under).toBeGreaterThanOrEqual(0);
    await page.touchscreen.tap(x, y);
    await setRate(1);
    // Had the second tap selected this tile, the click would let it go.
    await page.locator(TILES).nth(under).click();
    await expect(page.locator(TILES).nth(under)).toHaveAttribute('aria-pressed', 'true');
    await page.locator(TILES).nth(under).click();
    await clearBoard(page);
  }
});

test('a double tap on a bot’s ✕ removes that bot alone', async ({ page }) => {
  await page.goto('/#/online');
  for (const name of ['create-room', 'add-bot', 'add-bot']) await action(page, name).click();
  await expect(page.locator('.seat')).toHaveCount(3);
  await doubleTap(page, page.locator('.seat').nth(1).getByRole('button').last());
  await expect(page.locator('.seat')).toHaveCount(2);
  await action(page, 'add-bot').click();
  await expect(page.locator('.seat')).toHaveCount(3);
});

test('taps and shortcuts that come too late for the board leave the result alone', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await action(page, 'start-easy').click();
  await takePairs(page, (await openMoves(page)).slice(0, 1));
  // The shield's time is an animation's, so this keeps it up however slow the machine is.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.clock.fastForward(200_000);
  const { x, y, width, height } = await action(page, 'play-again').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  for (const key of ['h', 's', 'Space', 'Enter']) await page.keyboard.press(key);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(page.locator('input[name="player"]')).toHaveValue('');
  await action(page, 'play-again').tap();
  await expect(page.locator(TILES)).toHaveCount(84);
});

test('Back closes a dialog or goes one screen up, and leaves the first screen in one press', async ({
  page,
}) => {
  await page.goto('/notices.txt');
  await page.goto('/');
  for (const name of ['start-easy', 'menu', 'quit', 'start-easy', 'menu', 'how-to-play'])
    await action(page, name).click();
  await expect(page.getByRole('dialog')).toHaveCount(2);
  for (const dialogs of [1, 0]) {
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(dialogs);
  }
  await clearBoard(page);
  await action(page, 'next-level').waitFor();
  await page.goBack();
  for (const name of ['online', 'create-room', 'add-bot']) await action(page, name).click();
  await page.reload();
  await action(page, 'add-bot').waitFor();
  await page.goBack();
  await action(page, 'create-room').waitFor();
  expect(await hashOf(page)).toBe('#/online');
  for (const name of ['back', 'settings', 'close']) await action(page, name).click();
  await expect.poll(() => page.evaluate(() => history.state.depth)).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL(/notices\.txt$/);
});

test('Back from a link that was opened directly goes up too', async ({ page }) => {
  await page.goto('/#/room/ABCDEF');
  await action(page, 'back').waitFor();
  for (const name of ['create-room', 'start-easy']) {
    await page.goBack();
    await expect(action(page, name)).toBeVisible();
  }
});

test('a drag into or out of a dialog leaves it open, and a click beside it closes it', async ({ page }) => {
  await page.goto('/');
  await action(page, 'start-easy').click();
  await action(page, 'menu').click();
  const [inside, outside] = [await centreOf(page.locator('dialog h2')), [2, 2]];
  for (const [from, to] of [
    [inside, outside],
    [outside, inside],
  ]) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
    await expect(page.locator('.shield')).toHaveCount(0);
    expect(await page.locator('dialog[open]').count()).toBe(1);
  }
  await page.mouse.click(...outside);
  await expect(page.locator('dialog[open]')).toHaveCount(0);
});
