import { expect, expectAccessible } from '../support/browser.ts';
import { playToTheEnd, takeAPair, test } from '../support/online-pages.ts';
import { action, clearBoard, press, pressFromHome, solution, TILES, takePairs } from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

const cutOff = (page) => page.route('**/api/*', (route) => route.abort());

test('the daily board survives a reload, and is ranked with a streak and a line to share', async ({
  page,
}) => {
  await page.goto('/');
  await pressFromHome(page, 'daily', 'start-daily');
  await takeAPair(page);
  await page.reload();
  await press(page, 'start-daily');
  await expect(page.locator(TILES)).toHaveCount(110);
  await playToTheEnd(page);
  await expect(page.getByLabel('A line to share')).toHaveValue(
    /^Lianliankan \d{4}-\d\d-\d\d: \d:\d\d\.\d, #1, 1 day in a row/,
  );
  await press(page, 'look-back');
  await expect(action(page, 'coach')).toBeVisible();
  await expect(action(page, 'challenge')).toHaveCount(0);
  await press(page, 'ranking');
  await expect(page.locator('tr.mine')).toHaveCount(1);
  await expect(action(page, 'start-daily')).toHaveCount(0);
  await expectAccessible(page);
  await press(page, 'open-replay');
  await page.locator('.viewer').waitFor();
  await expect(action(page, 'challenge')).toHaveCount(0);
});

test('a run too old for the server to take is not offered', async ({ page }) => {
  await page.goto('/#/daily');
  await press(page, 'start-daily');
  await takePairs(page, (await solution(page)).slice(0, 1));
  const keys = () => page.evaluate(() => Object.keys(localStorage).join());
  expect(await keys()).toContain('save.daily-');
  await page.goto('/icon.svg');
  await page.clock.setSystemTime(Date.now() + 8 * 86_400_000);
  await page.goto('/#/daily');
  await expect.poll(keys).not.toContain('save.daily-');
});

test('a run goes on offline and past midnight, and is handed in on the next visit', async ({ page }) => {
  await page.goto('/#/daily');
  await press(page, 'start-daily');
  const moves = await solution(page);
  await takePairs(page, moves.slice(0, 1));
  await cutOff(page);
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.reload();
  await press(page, 'start-daily');
  await takePairs(page, moves.slice(1), 100);
  await expect(page.getByRole('alert')).toBeVisible();
  await page.goto('/icon.svg');
  await page.unrouteAll();
  await page.goto('/');
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain('replay.daily-');
  await pressFromHome(page, 'daily');
  await expect(page.locator('tr.mine')).toHaveCount(1);
});

test('a run that another device finished, on a day now past, shows its result and no running clock', async ({
  page,
}) => {
  await page.goto('/#/daily');
  await press(page, 'start-daily');
  await takeAPair(page);
  await page.route('**/api/daily', async (route) => {
    const response = await route.fetch();
    const daily = await response.json();
    const earlier = [{ day: daily.day, ms: 83_000, place: 4 }];
    await route.fulfill({ response, json: { ...daily, day: '2099-01-01', started: false, earlier } });
  });
  await page.reload();
  await expect(page.getByRole('row', { name: /4\s*1:23/ })).toBeVisible();
  await expect(page.getByText('Your clock is running')).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('save.daily-');
});

test('a page left open moves on to the next day', async ({ page }) => {
  await page.clock.install();
  await page.goto('/#/daily');
  await action(page, 'start-daily').waitFor();
  await page.route('**/api/daily', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), day: '2099-01-01' } });
  });
  await page.clock.fastForward(86_400_000);
  await expect(page.getByRole('heading', { name: '2099-01-01' })).toBeVisible();
});

test('one player’s run is never handed in for another', async ({ page, newPerson }) => {
  const other = await newPerson('/#/online');
  await press(other, 'profile', 'recovery');
  const code = await other.getByLabel('Your recovery code').inputValue();
  await page.route('**/api/finish-daily', (route) => route.abort());
  await page.goto('/#/daily');
  await press(page, 'start-daily');
  await clearBoard(page);
  await press(page, 'ranking', 'back', 'back', 'online', 'profile', 'recovery');
  await page.locator('input[name="recovery"]').fill(code);
  await press(page, 'use-recovery');
  await expect(page.locator('input[name="recovery"]')).toHaveCount(0);
  await page.unrouteAll();
  await press(page, 'close', 'back', 'more-games', 'daily', 'start-daily');
  await expect(page.locator(TILES)).toHaveCount(112);
});
