import { expect, expectAccessible, test } from '../support/browser.ts';
import { action, press, readRows, solution, takePairs } from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

async function runSprint(page, gapMs) {
  for (const board of [1, 2, 3]) {
    await page.locator(`[data-stat="board"][data-value="${board}"]`).waitFor();
    await takePairs(page, await solution(page), gapMs);
  }
}

test('a sprint restarts at a key, is ranked by the server, and can be raced as a ghost', async ({ page }) => {
  await page.goto('/#/sprint');
  await page.getByText('Be the first').waitFor();
  await press(page, 'start-sprint');
  const first = await readRows(page);
  await page.keyboard.press('r');
  await expect.poll(() => readRows(page)).not.toEqual(first);
  const ranked = await readRows(page);
  await page.route('**/api/finish-sprint', (route) => route.abort(), { times: 1 });
  // The server believes nobody who takes a pair in under 100 ms.
  await runSprint(page, 110);
  const result = page.locator('[data-outcome="won"][data-ms]');
  await expect(result).toContainText('clock runs until this run reaches it');
  for (const offline of [true, false]) await page.context().setOffline(offline);
  await expect(result).toContainText(/This week#1All time#1/);
  expect(Number(await result.getAttribute('data-ms'))).toBeGreaterThan(7200);

  await press(page, 'quit');
  await expect(page.locator('tr.mine')).toHaveCount(1);
  await expectAccessible(page);
  await press(page, 'race-ghost');
  expect(await readRows(page)).toEqual(ranked);
  await expect(page.locator('[data-stat="ghost"]')).toBeVisible();

  await page.route('**/api/*', (route) => route.abort());
  await page.goto('/#/sprint');
  await press(page, 'start-sprint');
  await expect(page.locator('[data-stat="pace"]')).toBeVisible();
  await runSprint(page, 0);
  await expect(result).toContainText('not ranked');
  await expect(action(page, 'restart')).toBeFocused();
  await page.goto('/#/progress');
  await expect(page.locator('.sheet', { hasText: 'Latest sprints' }).getByRole('img')).toHaveCount(2);
});
