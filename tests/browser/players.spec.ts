import { expect, expectAccessible, test } from '../support/browser.ts';
import { action, clearBoard, press } from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

test('a second player has their own stars, sends them to another device, and is asked for next day', async ({
  page,
  browser,
}) => {
  await page.goto('/');
  await press(page, 'players');
  await page.locator('input[name="player"]').fill(' Ｂｏ ');
  await expectAccessible(page);
  await press(page, 'add-player');
  await expect(action(page, 'players')).toHaveText('Bo');
  await press(page, 'play');
  await clearBoard(page);
  await page.locator('[data-stars="3"]').waitFor();
  await page.goto('/');
  const picture = await action(page, 'players').locator('img').getAttribute('src');
  await page.goto('/#/journey');
  await expect(page.locator('[data-level="2"] img')).toHaveAttribute('src', picture);
  await page.goto('/');
  await press(page, 'players');
  await expect(page.locator('[data-player]')).toHaveText(['Panda★ 0', 'Bo★ 3']);
  await press(page, 'send-stars');
  await expect(page.locator('.qr-code')).toBeVisible();

  const other = await (await browser.newContext()).newPage();
  await other.goto(await page.locator('dialog textarea').inputValue());
  await other.locator('[data-player]').click();
  await expect(action(other, 'players')).toHaveText('Bo');
  await expect(action(other, 'play')).toContainText('Level 2');
  await other.context().close();

  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.reload();
  await page.locator('[data-player="1"]').click();
  await expect(action(page, 'play')).toContainText('Level 1');
});
