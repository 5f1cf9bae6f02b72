import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/formats/backup-file.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { bestTimes, daysInARow, sumOf, weeklyPace } from '../../src/game/activity.ts';
import { playOf, resumeGame, summaryOf } from '../../src/game/game.ts';
import { boardRecord } from '../../src/game/modes/board.ts';
import { isFinished, isOpen, levelToPlay } from '../../src/game/open-levels.ts';
import { newLog } from '../../src/game/record.ts';
import { newDevice, takeAPair } from '../support/device.ts';

const sample = (name) => readFileSync(`tests/fixtures/stored/${name}.json`, 'utf8');
const exportOf = (tab) => readBackup(JSON.stringify(tab.makeBackup()));

function clearABoard(tab) {
  const game = resumeGame(boardRecord({ gravity: 'none' }, newLog({ board: [[1, 1, 2, 2]] })));
  const solo = new tab.SoloGame({ id: 'a', game }, {});
  while (solo.phase.value === 'playing') takeAPair(solo.session);
  solo.stop();
}

test('clearing a level opens the next, and Play leads to the first that is left', async () => {
  const tab = await newDevice().openTab();
  for (const level of [1, 2, 30]) tab.keepLevelBest(level, { stars: 1, ms: 1 });
  expect([1, 3, 4, 29, 30, 31, 32].filter((level) => isOpen(tab.starsOn, level))).toEqual([1, 3, 30, 31]);
  expect([levelToPlay(tab.starsOn), [0, 1, 2].filter((chapter) => isFinished(tab.starsOn, chapter))]).toEqual(
    [3, [1]],
  );
  for (let level = 1; level <= 120; level++) tab.keepLevelBest(level, { stars: level === 77 ? 2 : 3, ms: 1 });
  expect([levelToPlay(tab.starsOn), tab.starsOnAll()]).toEqual([121, 359]);
});

test('the level after a puzzle opens with it, and Play passes a puzzle that was skipped', () => {
  const clearing = (levels) => (level) => Number(levels.includes(level));
  const open = (levels) => [5, 6, 7, 126].filter((level) => isOpen(clearing(levels), level));
  expect([open([3]), open([4]), open([124])]).toEqual([[], [5, 6], []]);
  expect([levelToPlay(clearing([1, 2, 3, 4])), levelToPlay(clearing([1, 2, 3, 4, 6]))]).toEqual([5, 7]);
});

test('an import keeps the best of each level, adds up two browsers’ days, and counts nothing twice', async () => {
  const phone = await newDevice().openTab();
  phone.keepLevelBest(1, { stars: 3, ms: 9000 });
  phone.keepLevelBest(2, { stars: 1, ms: 5000 });
  clearABoard(phone);
  const earlier = exportOf(phone);
  clearABoard(phone);
  const later = exportOf(phone);

  const tablet = await newDevice().openTab();
  tablet.keepLevelBest(1, { stars: 2, ms: 7000 });
  tablet.keepLevelBest(3, { stars: 2, ms: 4000 });
  clearABoard(tablet);
  for (const backup of [earlier, later, later, earlier, exportOf(tablet)]) tablet.mergeBackup(backup);
  expect(tablet.listLevelBests()).toMatchObject([
    { level: 1, stars: 3, ms: 7000 },
    { level: 2, stars: 1, ms: 5000 },
    { level: 3, stars: 2, ms: 4000 },
  ]);
  expect([sumOf(tablet.listDays(), 'boards'), sumOf(tablet.listDays(), 'pairs')]).toEqual([3, 6]);
});

test.each([
  ['levels', { version: 1, level: 121, stars: 3, ms: 1 }],
  ['levels', { version: 1, level: 1, stars: 4, ms: 1 }],
  ['days', { version: 1, id: '2026-13-01_a', boards: 1, pairs: 1, ms: 1, fastest: {} }],
])('an export with impossible %s is refused: %j', (list, entry) => {
  const damaged = { ...JSON.parse(sample('backup-2-journey')), [list]: [entry] };
  expect(readBackup(JSON.stringify(damaged))).toMatchObject({ problem: 'malformed' });
});

test('days add up to weeks from Monday, best times and a streak', () => {
  const days = [
    { day: '2026-12-06', pairs: 10, ms: 50_000, fastest: { 84: 90_000 } },
    { day: '2026-12-21', pairs: 10, ms: 40_000, fastest: { 84: 95_000, 112: 99_000 } },
    { day: '2026-12-22', pairs: 10, ms: 20_000, fastest: { 16: 8000 } },
    { day: '2026-12-22', pairs: 20, ms: 20_000, fastest: {} },
  ];
  expect(weeklyPace(days, '2026-12-27', 4)).toEqual([
    { monday: '2026-11-30', seconds: 5 },
    { monday: '2026-12-07', seconds: null },
    { monday: '2026-12-14', seconds: null },
    { monday: '2026-12-21', seconds: 2 },
  ]);
  expect(bestTimes(days).map(String)).toEqual(['16,8000', '84,90000', '112,99000']);
  expect(['22', '23', '24'].map((day) => daysInARow(days, `2026-12-${day}`))).toEqual([2, 2, 0]);
});

test('stored samples of version 1 open whole', async () => {
  const device = newDevice({
    'lianliankan.level.1': sample('level-1'),
    'lianliankan.day.2026-12-27_a': sample('day-1'),
    'lianliankan.device': sample('device-1'),
  });
  const tab = await device.openTab();
  expect(tab.levelBest(1)).toEqual(JSON.parse(sample('level-1')));
  expect(tab.listDays()).toMatchObject([JSON.parse(sample('day-1'))]);
  tab.countPair({ pairs: 1, tilesLeft: 14 });
  expect(tab.listDays()[1].id).toContain(JSON.parse(sample('device-1')).id);

  const game = resumeGame(readReplay(sample('replay-journey-1')));
  expect([playOf(game).tilesLeft, summaryOf(game).stars.map(({ earned }) => earned)]).toEqual([
    0,
    [true, true, true],
  ]);

  const fresh = await newDevice().openTab();
  const { levels, days, settings, saves } = JSON.parse(sample('backup-2-journey'));
  expect(fresh.mergeBackup(readBackup(sample('backup-2-journey')))).toBe('imported');
  expect(fresh.makeBackup()).toMatchObject({ levels, days, settings, saves });
});
