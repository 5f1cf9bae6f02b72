import { readFileSync } from 'node:fs';
import { boardFromRows, listMoves } from '../../src/engine/index.ts';
import { phaseOf, playOf, stepGame } from '../../src/game/game.ts';
import { pairAt } from '../../src/game/tiles.ts';
import { expect, test } from '../support/browser.ts';
import { startCampaign } from '../support/campaigns.ts';
import { action, openMoves, readRows, stat, TILES, takePairs } from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

const sample = (name) => readFileSync(`tests/fixtures/stored/${name}.json`, 'utf8');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const snapshot = async (page) => [await readRows(page), await stat(page, 'score'), await stat(page, 'hints')];

async function openWith(page, entries) {
  await page.goto('/icon.svg');
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
  await page.goto('/');
}

async function playAPair(page) {
  await page.goto('/');
  await action(page, 'start-easy').click();
  await takePairs(page, (await openMoves(page)).slice(0, 1));
}

async function giveUp(page, name) {
  for (const step of ['shuffle', 'shuffle', 'shuffle', 'confirm']) await action(page, step).click();
  await page.locator('input[name="player"]').fill(name);
  await action(page, 'save-score').click();
}

test('a closed tab continues with the same board, clock and score, paused', async ({ page, context }) => {
  await playAPair(page);
  await action(page, 'hint').click();
  await expect(page.locator('[data-hint]')).toHaveCount(2);
  await page.keyboard.press('Enter');
  const [before, time] = [await snapshot(page), await stat(page, 'time')];
  await page.close();

  const again = await context.newPage();
  await again.goto('/');
  await action(again, 'continue').click();
  await expect(again.locator(`${TILES}[data-look="back"]`)).toHaveCount(82);
  expect([await snapshot(again), await stat(again, 'time')]).toEqual([before, time]);
});

test('what version 1 stored opens whole', async ({ page }) => {
  await openWith(page, {
    'lianliankan.save.a': sample('save-1'),
    'lianliankan.score.b': sample('score-1'),
    'lianliankan.settings': sample('settings-1'),
  });
  await action(page, 'leaderboard').click();
  await expect(page.locator('tbody tr')).toHaveText([/小明.*1,295$/]);
  await action(page, 'close').click();
  await action(page, 'continue').click();
  await expect(page.locator(TILES)).toHaveCount(74);
  const stats = await Promise.all(
    ['level', 'score', 'lives', 'hints', 'time'].map((name) => stat(page, name)),
  );
  expect(stats).toEqual([1, 1360, 2, 4, 176]);
  await action(page, 'menu').click();
  await expect(page.getByRole('button', { name: '麻将' })).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByLabel('音乐')).not.toBeChecked();
});

test('a board that goes dead is shuffled for a life, with a notice', async ({ page }) => {
  const { record, fatal } = lastMoveBeforeDeadBoard();
  await openWith(page, { 'lianliankan.save.a': JSON.stringify({ version: 1, savedAt: 1, record }) });
  await action(page, 'continue').click();
  await page.keyboard.press('Enter');
  await takePairs(page, [fatal]);
  await expect(page.getByRole('status')).toContainText(
    'No more moves, so the tiles were shuffled. 1 life left.',
  );
  expect(listMoves(boardFromRows(await readRows(page))).length).toBeGreaterThan(0);
});

/** Takes the first open pair, deal after deal, until that kills a board. */
function lastMoveBeforeDeadBoard() {
  for (let seed = 0; ; seed++) {
    for (let game = startCampaign('easy', String(seed)); phaseOf(game) === 'playing'; ) {
      const [move] = listMoves(playOf(game).board);
      const { state } = stepGame(game, { type: 'take', tiles: pairAt(playOf(game), move) }, 1);
      if (playOf(state).shuffles < 2) return { record: game.record, fatal: move };
      game = state;
    }
  }
}

const DAMAGE = {
  'cut short': (text) => text.slice(0, 300),
  'of the wrong shape': () => '{"version":1,"record":[]}',
  'with an illegal move': (text) => text.replace(/"tiles":\[\d+/, '"tiles":[999'),
};

for (const [how, spoil] of Object.entries(DAMAGE)) {
  test(`a save ${how} is set aside with a message, and the others open`, async ({ page }) => {
    const damaged = spoil(sample('save-1'));
    await openWith(page, { 'lianliankan.save.a': damaged, 'lianliankan.save.b': sample('save-1') });
    await expect(page.getByRole('status')).toContainText('set aside');
    expect((await stored(page))['lianliankan.damaged.save.a']).toBe(damaged);
    await action(page, 'continue').click();
    await expect(page.locator(TILES)).toHaveCount(74);
  });
}

test('what a newer version stored is left alone', async ({ page }) => {
  const newer = { 'lianliankan.save.a': '{"version":99}', 'lianliankan.settings': '{"version":99}' };
  await openWith(page, newer);
  await expect(page.getByRole('status')).toContainText('newer version');
  await playAPair(page);
  expect(await stored(page)).toMatchObject(newer);
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  },
};

for (const [how, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${how} the game plays, and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await playAPair(page);
    expect(await stat(page, 'score')).toBe(10);
    await giveUp(page, 'Ann');
    await expect(page.getByRole('dialog')).toContainText('cannot save');
    await expect(page.locator('tbody tr')).toContainText(['Ann']);
  });
}

test('two tabs keep both their scores', async ({ page, context }) => {
  const other = await context.newPage();
  await playAPair(page);
  await playAPair(other);
  await giveUp(page, 'Ann');
  await giveUp(other, 'Bo');
  await expect(page.locator('tbody bdi')).toHaveText(['Ann', 'Bo']);
});

test('a game continued in a second tab leaves the first', async ({ page, context }) => {
  await playAPair(page);
  await page.keyboard.press('Enter');
  const other = await context.newPage();
  await other.goto('/');
  await action(other, 'continue').click();
  await expect(page.getByRole('status')).toContainText('another tab');
  await expect(other.locator(TILES)).toHaveCount(82);
});

test('a score that a full storage refused is kept once the finished game’s save has made room', async ({
  page,
}) => {
  await playAPair(page);
  for (const step of ['shuffle', 'shuffle', 'shuffle']) await action(page, step).click();
  await page.evaluate(BROKEN_STORAGE.full);
  await action(page, 'confirm').click();
  await page.reload();
  await action(page, 'leaderboard').click();
  await expect(page.locator('tbody tr')).toHaveCount(1);
});

test('a name that was typed and never saved is kept', async ({ page }) => {
  await playAPair(page);
  for (const step of ['shuffle', 'shuffle', 'shuffle', 'confirm']) await action(page, step).click();
  await page.locator('input[name="player"]').pressSequentially('Ann');
  for (const step of ['quit', 'leaderboard']) await action(page, step).click();
  await expect(page.locator('tbody bdi')).toHaveText(['Ann']);
});
