import { CAMPAIGN_LEVELS } from '../../src/content/campaign.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { action, clearBoard, openMoves, readRows, stat, takePairs } from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

test('a whole campaign is won, and enters the leaderboard under the name typed', async ({ page }) => {
  await page.goto('/');
  await action(page, 'start-easy').click();
  for (const [level, { gravity }] of CAMPAIGN_LEVELS.entries()) {
    await expect(page.locator('[data-stat="level"]')).toHaveAttribute('data-value', String(level));
    expect([await stat(page, 'lives'), await stat(page, 'hints')]).toEqual([2 + level, 4 + level]);
    await expect(page.locator('[data-board]')).toHaveAttribute('data-gravity', gravity);
    await clearBoard(page);
    if (level < 10) await action(page, 'next-level').click();
  }
  await expect(page.locator('[data-outcome="won"]')).toBeVisible();
  await expectAccessible(page);
  const score = await stat(page, 'score');
  expect(score).toBeGreaterThan(60_000);
  await page.locator('input[name="player"]').fill(' 小明<b>Ａ ');
  await action(page, 'save-score').click();

  await page.reload();
  await expect(action(page, 'continue')).toHaveCount(0);
  await action(page, 'leaderboard').click();
  await expect(page.locator('tbody tr')).toHaveText([new RegExp(`小明<b>A.*${score.toLocaleString('en')}`)]);
  await action(page, 'clear-scores').click();
  await action(page, 'confirm').click();
  await expect(page.locator('tbody tr')).toHaveCount(0);
});

test('the game ends when the time is up, and a new one has a full clock', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await action(page, 'start-easy').click();
  await page.clock.fastForward(165_000);
  await expect(page.locator('.time.low')).toBeVisible();
  await page.clock.fastForward(20_000);
  await expect(page.locator('[data-outcome="lost"]')).toContainText('Time ran out');
  await action(page, 'play-again').click();
  expect(await stat(page, 'time')).toBeGreaterThan(170);
});

test('a shuffle costs a life, and with none left asks before it ends the game', async ({ page }) => {
  await page.goto('/');
  await action(page, 'start-easy').click();
  const before = await readRows(page);
  await action(page, 'shuffle').click();
  expect(await readRows(page)).not.toEqual(before);
  await action(page, 'shuffle').click();
  expect(await stat(page, 'lives')).toBe(0);
  await action(page, 'shuffle').click();
  await action(page, 'cancel').click();
  await takePairs(page, (await openMoves(page)).slice(0, 1));
  expect(await stat(page, 'score')).toBe(10);
  await action(page, 'shuffle').click();
  await action(page, 'confirm').click();
  await expect(page.locator('[data-outcome="lost"]')).toBeVisible();
});

test('a restart from the menu begins afresh', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await action(page, 'start-easy').click();
  await takePairs(page, (await openMoves(page)).slice(0, 1));
  await page.clock.fastForward(60_000);
  for (const name of ['menu', 'restart', 'confirm']) await action(page, name).click();
  expect(await stat(page, 'score')).toBe(0);
  expect(await stat(page, 'time')).toBeGreaterThan(170);
  await expect(page.locator('[data-look="back"]')).toHaveCount(0);
});
