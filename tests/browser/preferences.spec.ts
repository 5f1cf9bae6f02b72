// Whatever a person has set in their browser or system, the game is whole.
import { expect, expectOnScreen, test } from '../support/browser.ts';
import { action, press, SIZES, stat, TILES } from '../support/page.ts';

test.use({ viewport: SIZES.upright, reducedMotion: 'reduce' });

test('at 130% text size the text grows, and the largest board still fits', async ({ page }) => {
  const textSize = () => action(page, 'start-easy').evaluate((button) => getComputedStyle(button).fontSize);
  await page.goto('/');
  const usual = await textSize();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 21 } });
  await page.reload();
  expect(Number.parseFloat(await textSize())).toBeGreaterThan(1.25 * Number.parseFloat(usual));
  await press(page, 'start-expert');
  await expectOnScreen(page, `${TILES}, [data-action], [data-stat]`);
});

test('with forced colours a switch shows its state, and the time bar its time', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.clock.install();
  await page.goto('/');
  await press(page, 'start-easy');
  const bar = page.locator('.time-track');
  const full = await bar.screenshot();
  await page.clock.fastForward(90_000);
  expect(await bar.screenshot()).not.toEqual(full);
  await press(page, 'menu');
  const music = page.getByLabel('Music');
  const on = await music.screenshot();
  await music.evaluate((input) => input.click());
  expect(await music.screenshot()).not.toEqual(on);
});

test('with a Russian layout, the key where H is gives a hint', async ({ page }) => {
  await page.goto('/');
  await press(page, 'start-easy');
  await page.locator(TILES).first().dispatchEvent('keydown', { key: 'р', code: 'KeyH' });
  await expect(page.locator('[data-hint]')).toHaveCount(2);
  expect(await stat(page, 'hints')).toBe(3);
});

test('at 320 px a long name keeps to its row of the leaderboard, and inputs do not make iOS zoom', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('/icon.svg');
  const score = { version: 1, difficulty: 'easy', score: 123_456, level: 10, won: true, date: 0 };
  await page.evaluate((score) => {
    localStorage['lianliankan.score.a'] = JSON.stringify({ ...score, name: 'Al' });
    localStorage['lianliankan.score.b'] = JSON.stringify({ ...score, name: 'Wilhelmina Maxim' });
  }, score);
  await page.goto('/');
  await press(page, 'leaderboard');
  const heightOf = async (name) => (await page.locator('tbody bdi', { hasText: name }).boundingBox()).height;
  expect(await heightOf('Wilhelmina')).toBeLessThanOrEqual(2 * (await heightOf('Al')));
  await press(page, 'close', 'online');
  const size = await page.locator('input[name="code"]').evaluate((input) => getComputedStyle(input).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(16);
});

test.describe('inside WeChat', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 10; wv) Chrome/99 MicroMessenger/8.0' });

  test('a file that cannot be saved is explained', async ({ page }) => {
    await page.goto('/');
    await press(page, 'settings', 'files', 'export');
    await expect(page.getByRole('status')).toContainText('browser');
  });
});

test('a browser below the floor gets a sentence in both languages', async ({ page }) => {
  await page.addInitScript(() => {
    delete globalThis.structuredClone;
    delete globalThis.HTMLDialogElement;
  });
  await page.goto('/');
  await expect(page.locator('body')).toContainText(/浏览器.*browser/s);
});
