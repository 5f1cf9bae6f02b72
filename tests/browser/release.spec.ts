// One browser played every mode of the second release. Its fixtures hold all that it stored and saved, and
// `shown.json` holds what the release itself showed and printed for them.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser.ts';
import { runCommand } from '../support/command.ts';
import { action, backToFirstScreen, press, readRows, TILES } from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

const pathOf = (name) => `tests/fixtures/release-2/${name}.json`;
const sample = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));
const SHOWN = sample('shown');

async function openWithStorage(page, path) {
  await page.goto('/icon.svg');
  await page.evaluate((entries) => Object.assign(localStorage, entries), sample('storage'));
  await page.goto(path);
}

async function expectGamesAndProgress(page) {
  for (const [mode, name] of Object.entries({
    campaign: /^Easy · Level 2 · Score 1,346/,
    journey: /^Journey · Level 120/,
    free: /^Free play/,
    challenge: /^Challenge/,
    deck: /^Deck · 第三单元/,
  })) {
    await backToFirstScreen(page);
    await press(page, 'saved-games');
    await page.getByRole('dialog').getByRole('button', { name }).click();
    expect(await readRows(page), mode).toEqual(SHOWN.boards[mode]);
  }
  await backToFirstScreen(page);
  await press(page, 'leaderboard');
  await expect(page.locator('tbody bdi')).toHaveText(['小明']);
  await press(page, 'close', 'more-games', 'progress');
  await expect(page.locator('.figures dd')).toContainText(SHOWN.progress.slice(0, 2));
  await press(page, 'back', 'back', 'decks');
  await expect(action(page, 'own-deck')).toContainText('第三单元');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('damaged');
}

test('the games, score, stars, deck, list and settings in its storage all open', async ({ page }) => {
  await openWithStorage(page, '/');
  await press(page, 'settings');
  await expect(page.getByRole('button', { name: 'Mahjong' })).toHaveAttribute('aria-pressed', 'true');
  await expectGamesAndProgress(page);
  await expect(page.locator('[data-card] [data-back]')).toContainText(['太阳', '星星']);
});

test('its unfinished race on one screen carries on', async ({ page }) => {
  await openWithStorage(page, '/#/two/race');
  await expect(page.locator('[data-board]')).toHaveCount(2);
  const sides = ['Panda', 'Fox'].map((name) => page.getByRole('region', { name }));
  expect(await Promise.all(sides.map(readRows))).toEqual(SHOWN.race);
});

test('its export is imported whole', async ({ page }) => {
  await page.goto('/');
  await press(page, 'settings', 'files');
  await page.locator('input[name="backup"]').setInputFiles(pathOf('export'));
  await expect(page.getByRole('alert')).toContainText('imported');
  await expectGamesAndProgress(page);
});

test('its links open the same boards and cards', async ({ page }) => {
  const { deck, ...challenges } = SHOWN.links;
  for (const [name, link] of Object.entries(challenges)) {
    await page.goto('/icon.svg');
    await page.goto(`/${link}`);
    await press(page, 'start-challenge');
    await page.locator(TILES).first().waitFor();
    expect(await readRows(page), name).toEqual(sample(`replay-${name}`).logs[0].board);
  }
  await page.goto(`/${deck}`);
  await expect(page.locator('[data-card] [data-back]')).toHaveText(['🍎', 'māo', '<b>½</b>', '狗']);
});

test('each kind of its replays has the result that it had', () => {
  for (const [name, result] of Object.entries(SHOWN.verify))
    expect(runCommand(['verify', pathOf(`replay-${name}`)]).stdout.trim(), name).toBe(result);
});
