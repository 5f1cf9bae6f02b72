import { readFileSync } from 'node:fs';
import { writeChallenge } from '../../src/formats/challenge-link.ts';
import { boardRecord } from '../../src/game/modes/board.ts';
import { rowsFrom } from '../support/boards.ts';
import { expect, expectAccessible, expectOnScreen } from '../support/browser.ts';
import { runCommand } from '../support/command.ts';
import { playToTheEnd, takeAPair, test } from '../support/online-pages.ts';
import {
  action,
  clearBoard,
  press,
  readRows,
  SIZES,
  solution,
  stat,
  TILES,
  takePairs,
  tileAt,
} from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

const FIXTURES = 'tests/fixtures/stored';

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return file.path();
}

test('a level’s replay is saved, verified, and watched: step, seek, speed and play', async ({ page }) => {
  await page.setViewportSize(SIZES.sideways);
  await page.goto('/');
  await press(page, 'start-easy');
  await takePairs(page, await solution(page), 60);
  const file = await download(page, 'download-replay');
  expect(runCommand(['verify', file]).stdout).toBe(
    `Campaign (easy), level 1 cleared, score ${await stat(page, 'score')}.\n`,
  );

  await press(page, 'look-back', 'open-replay', 'step-back');
  const tiles = page.locator('.viewer .tile');
  await page.locator('input[name="position"]').fill('0');
  await press(page, 'step-on', 'step-on', 'step-back');
  await expect(tiles).toHaveCount(82);
  await expect(page.locator('.viewer [data-stat="score"]')).toHaveAttribute('data-value', '10');
  await page.locator('input[name="position"]').press('ArrowRight');
  await expect(tiles).toHaveCount(80);
  await expectOnScreen(page, '.viewer .tile');
  expect((await tiles.first().boundingBox()).width).toBeGreaterThan(28);
  await expectAccessible(page);
  await press(page, 'speed', 'speed', 'play-pause');
  await expect(tiles).toHaveCount(0);
});

test('a replay opens from a file and from the leaderboard, and a bad file says what is wrong', async ({
  page,
}) => {
  await page.goto('/');
  await press(page, 'start-easy');
  await takeAPair(page);
  await press(page, 'shuffle', 'shuffle', 'shuffle', 'confirm', 'quit', 'leaderboard', 'open-replay');
  await expect(page.locator('.viewer .tile')).toHaveCount(82);
  await press(page, 'close', 'close', 'settings', 'files');
  const text = readFileSync(`${FIXTURES}/replay-match-1.json`, 'utf8');
  const open = (content) =>
    page
      .locator('input[name="replay"]')
      .setInputFiles({ name: '回放.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  await open(text.slice(0, 500));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await open(`\ufeff${text}\r\n`);
  await expect(page.locator('select[name="track"] option')).toHaveCount(2);
});

test('the coach shows the move that lost a board, and free play starts again from there', async ({
  page,
}) => {
  const board = rowsFrom('aaab ..ba');
  await page.goto(
    `/#/challenge/${await writeChallenge(boardRecord({ gravity: 'none' }, { board, actions: [], elapsed: 0 }))}`,
  );
  await page.locator(TILES).first().waitFor();
  await takePairs(page, [
    [
      { row: 0, col: 0 },
      { row: 0, col: 1 },
    ],
  ]);
  await expect(page.getByRole('status')).toContainText('No more moves');
  await clearBoard(page);
  await press(page, 'look-back', 'coach');
  await expect(page.getByRole('dialog', { name: 'Coach' })).toContainText(
    'Pair 1 (red) left no way to clear the board',
  );
  await expect(page.locator('.chart i')).toHaveCount(3);
  await expect(action(page, 'try-again')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  for (let tries = 0; tries < 2; tries++) {
    await press(page, 'try-again');
    await expect(page.locator(TILES)).toHaveCount(6);
    expect(await readRows(page)).toEqual(board);
    await takePairs(page, [
      [
        { row: 0, col: 0 },
        { row: 0, col: 1 },
      ],
    ]);
    await clearBoard(page);
    await press(page, 'look-back', 'coach');
  }
});

test('a friend races the ghost in a challenge link, survives a reload, and then races their own best', async ({
  page,
  newPerson,
}) => {
  await page.clock.install();
  await page.goto('/#/free');
  await page.getByRole('button', { name: 'Tiny' }).click();
  await press(page, 'start-free');
  const dealt = await readRows(page);
  const moves = await solution(page);
  await takePairs(page, moves.slice(0, 1));
  await page.clock.fastForward(600_000);
  await takePairs(page, moves.slice(1));
  await press(page, 'look-back', 'challenge');

  await expect(page.getByRole('dialog').last()).toContainText('this computer');
  const friend = await newPerson(await page.getByLabel('Challenge link').inputValue());
  await press(friend, 'start-challenge');
  expect(await readRows(friend)).toEqual(dealt);
  await expect(friend.locator('[data-stat="ghost"]')).toHaveAttribute('data-value', '14');
  await takePairs(friend, moves.slice(0, 2));
  // Another link in between must not cost the try that is under way.
  const link = friend.url();
  await friend.goto(`/#${readFileSync(`${FIXTURES}/challenge-1.txt`, 'utf8').trim()}`);
  await expect(action(friend, 'start-challenge')).toHaveText('Start');
  await friend.goto(link);
  await expect(action(friend, 'start-challenge')).toHaveText('Continue');
  // The new link takes the other's place in the history: under it lies home, and over it the dialog.
  await expect.poll(() => friend.evaluate(() => [history.state.depth, location.href])).toEqual([2, link]);
  await friend.reload();
  await expect(action(friend, 'start-challenge')).toHaveText('Continue');
  await press(friend, 'start-challenge');
  await takePairs(friend, moves.slice(2));
  await expect(friend.locator('[data-outcome="won"]')).toContainText('You beat the ghost');
  await press(friend, 'race-best');
  await expect(friend.locator(TILES)).toHaveCount(16);
});

test('free play undoes, redoes, lights up twins, previews a slide, is kept, and enters no leaderboard', async ({
  page,
}) => {
  await page.goto('/#/free');
  await press(page, 'more-options', 'gravity-down');
  await expectAccessible(page);
  await press(page, 'start-free', 'menu');
  for (const name of ['light-up', 'preview']) await page.locator(`input[name="${name}"]`).check();
  await press(page, 'resume');
  const dealt = await readRows(page);
  await tileAt(page, { row: 5, col: 0 }).click();
  await expect(page.locator('[data-look="lit"], [data-look="selected"]')).toHaveCount(4);
  await expect(page.locator('.preview path')).toHaveCount(5);
  await tileAt(page, { row: 5, col: 0 }).click();
  await takeAPair(page);
  const after = await readRows(page);
  await press(page, 'undo');
  expect(await readRows(page)).toEqual(dealt);
  await press(page, 'redo');
  await expectAccessible(page);
  await page.reload();
  await press(page, 'continue-free', 'menu');
  for (const name of ['light-up', 'preview'])
    await expect(page.locator(`input[name="${name}"]`)).toBeChecked();
  await press(page, 'resume');
  expect(await readRows(page)).toEqual(after);
  await playToTheEnd(page);
  await press(page, 'new-board');
  await expect(action(page, 'more-options')).toContainText('Down');
  await press(page, 'back', 'back', 'leaderboard');
  await expect(page.getByRole('dialog')).toContainText('No scores yet');
});

test('free play with a clock runs out, and can go on without it or be tried again with it', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/#/free');
  await press(page, 'more-options');
  await page.getByLabel('With a clock').check();
  await press(page, 'start-free');
  await page.locator(TILES).first().waitFor();
  await page.clock.fastForward(120_000);
  await press(page, 'look-back');
  await expect(action(page, 'coach')).toBeVisible();
  await expect(action(page, 'challenge')).toHaveCount(0);
  await press(page, 'play-on');
  await takeAPair(page);
  await expect(page.locator(TILES)).toHaveCount(46);
  await clearBoard(page);
  await press(page, 'retry');
  await expect(page.locator(TILES)).toHaveCount(48);
  await page.clock.fastForward(120_000);
  await expect(page.locator('[data-outcome="lost"]')).toBeVisible();
});

for (const [name, viewport] of Object.entries(SIZES)) {
  test(`the largest free board keeps its tiles at 28 px (${name})`, async ({ newPerson }) => {
    const page = await newPerson('/#/free', { viewport });
    await page.getByRole('button', { name: 'Largest' }).click();
    await press(page, 'more-options', 'gravity-inward', 'start-free');
    await expectOnScreen(page, `${TILES}, [data-action]`);
    expect((await page.locator(TILES).first().boundingBox()).width).toBeGreaterThanOrEqual(28);
    if (name === 'desktop') await expect(page.locator(TILES)).toHaveCount(16 * 30);
  });
}

test('when an import changes the language, its message follows and is no warning', async ({ page }) => {
  const backup = JSON.parse(readFileSync(`${FIXTURES}/backup-1.json`, 'utf8'));
  const buffer = Buffer.from(JSON.stringify({ ...backup, settings: { ...backup.settings, language: 'zh' } }));
  await page.goto('/');
  await press(page, 'settings', 'files');
  await page
    .locator('input[name="backup"]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('alert')).toHaveText('数据已导入。');
  await expect(page.locator('.warning')).toHaveCount(0);
});

test('an export of version 1 is imported whole, and exported again with its free game among the saves', async ({
  page,
}) => {
  const backup = JSON.parse(readFileSync(`${FIXTURES}/backup-1.json`, 'utf8'));
  await page.goto('/');
  await press(page, 'settings', 'files');
  const choose = (name) => page.locator('input[name="backup"]').setInputFiles(`${FIXTURES}/${name}.json`);
  await choose('replay-board-1');
  await expect(page.getByRole('alert')).toContainText('meant for the other button');
  await choose('backup-1');
  await expect(page.getByRole('alert')).toContainText('imported');
  const again = JSON.parse(readFileSync(await download(page, 'export'), 'utf8'));
  const recordsOf = (...games) => games.map(({ record }) => JSON.stringify(record.logs)).sort();
  expect(recordsOf(...again.saves)).toEqual(recordsOf(...backup.saves, backup.freeGame));
  expect(recordsOf(...again.bests, ...again.replays)).toEqual(recordsOf(...backup.bests, ...backup.replays));
  expect([again.settings, again.scores]).toMatchObject([backup.settings, backup.scores]);
  await press(page, 'close', 'continue');
  await expect(page.locator(TILES)).toHaveCount(82);
});
