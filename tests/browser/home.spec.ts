// The first screen and the pages behind it, at every size and with "Large and relaxed".
import { expect, expectOnScreen, test } from '../support/browser.ts';
import { JOURNEY } from '../support/journey.ts';
import { action, clearBoard, openMoves, press, pressFromHome, TILES, takePairs } from '../support/page.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

test('a fresh first screen has at most 13 controls in two styles, with the released hooks', async ({
  page,
}) => {
  await page.goto('/');
  const hooks = 'play start-easy start-normal start-hard start-expert leaderboard online two-players';
  for (const name of hooks.split(' ')) await action(page, name).click({ trial: true });
  await expectOnScreen(page, '[data-action]');
  const styles = await page
    .locator('button, a, input, select, summary')
    .evaluateAll((controls) => controls.map((control) => getComputedStyle(control).backgroundImage));
  expect(styles.length).toBeLessThanOrEqual(13);
  expect(new Set(styles).size).toBe(2);
});

test('Back leads from each of the other games to the page of them, and from there home', async ({ page }) => {
  await page.goto('/');
  await press(page, 'more-games');
  for (const name of ['daily', 'sprint', 'free-play', 'progress']) {
    await press(page, name);
    await expect(page.locator('.page:not(.more-games)')).toBeVisible();
    await page.goBack();
  }
  await press(page, 'how-to-play', 'close', 'back');
  await expect(action(page, 'play')).toBeVisible();
});

test('a result shows its next step, and keeps the replay, coach and challenge behind one button', async ({
  page,
}) => {
  await page.goto('/#/journey/6');
  await clearBoard(page);
  const shown = () =>
    page.locator('dialog [data-action]').evaluateAll((all) => all.map(({ dataset }) => dataset.action));
  const atFirst = ['look-back', 'download-replay', 'map', 'retry', 'next-level'];
  await expect.poll(shown).toEqual(atFirst);
  await press(page, 'look-back');
  await expect.poll(shown).toEqual(atFirst.toSpliced(2, 0, 'open-replay', 'coach', 'challenge'));
});

test('Restart asks first only once a pair has been taken', async ({ page }) => {
  await page.goto('/#/journey/6');
  await press(page, 'menu', 'restart');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await takePairs(page, (await openMoves(page)).slice(0, 1));
  const dealt = JOURNEY[5].layout.join('').match(/o/g).length;
  await press(page, 'menu', 'restart', 'cancel', 'resume');
  await expect(page.locator(TILES)).toHaveCount(dealt - 2);
  await press(page, 'menu', 'restart', 'confirm');
  await expect(page.locator(TILES)).toHaveCount(dealt);
});

test('the hub leads with Quick match, and no lobby or free play shows a drop-down or an address', async ({
  page,
}) => {
  await page.goto('/#/online');
  await expect(page.locator('.sheets [data-action]').first()).toHaveAttribute('data-action', 'quick-match');
  await press(page, 'create-room', 'add-bot', 'more-options');
  await action(page, 'choose-rival').waitFor();
  await expect(page.locator('select')).toHaveCount(0);
  await expect(page.locator('textarea')).toHaveCSS('opacity', '0');
  await page.goto('/#/free');
  await press(page, 'more-options', 'fewer-rows', 'more-cols');
  await expect(page.locator('select')).toHaveCount(0);
  await press(page, 'start-free');
  // Beside five rows the columns go in twos, from eight to ten.
  await expect(page.locator(TILES)).toHaveCount(50);
});

test('on a large screen a page grows as a whole, and still fits', async ({ page }) => {
  for (const route of ['/', '/#/more', '/#/free', '/#/online']) {
    await page.goto(route);
    const button = page.locator('[data-action]:is(.primary, .poster)').first();
    const shares = [];
    for (const width of [1280, 1920, 3840]) {
      await page.setViewportSize({ width, height: (width * 9) / 16 });
      await expectOnScreen(page, '[data-action]:not(details *)');
      shares.push((await button.boundingBox()).height / width);
    }
    for (const share of shares) expect(share / shares[0]).toBeCloseTo(1, 1);
  }
});

for (const locale of ['en', 'zh']) {
  test(`Large and relaxed gives every journey tile 40 px at 360×640 (${locale})`, async ({ page }) => {
    const textSize = () => page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize));
    await page.goto('/');
    await pressFromHome(page, `language-${locale}`);
    const usualSize = await textSize();
    await page.locator('input[name="large"]').check();
    await expect(page.locator('input[name="calm"]')).toBeChecked();
    await page.reload();
    await expectOnScreen(page, '[data-action]');
    expect(await textSize()).toBeGreaterThan(1.15 * usualSize);

    // No level is wider than the tallest ones, so only the tall ones can run short of room.
    expect(Math.max(...JOURNEY.map(({ layout }) => layout[0].length))).toBe(8);
    for (const [index, { layout }] of JOURNEY.entries()) {
      if (layout.length < 11) continue;
      await page.goto(`/#/journey/${index + 1}`);
      await page.locator(`[data-stat="level"][data-value="${index}"]`).waitFor();
      await expectOnScreen(page, `${TILES}, [data-action], [data-stat]`);
      const { width, height } = await page.locator(TILES).first().boundingBox();
      expect(Math.min(width, height), `level ${index + 1}`).toBeGreaterThanOrEqual(40);
    }
  });
}
