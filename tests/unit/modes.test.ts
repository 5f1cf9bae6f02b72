// What each mode says of itself, and how the page keeps to it.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readReplay } from '../../src/formats/replay-file.ts';
import { review } from '../../src/game/coach.ts';
import { playOf, resumeGame, stepGame, summaryOf } from '../../src/game/game.ts';
import { boardRecord } from '../../src/game/modes/board.ts';
import { modeNameOf } from '../../src/game/modes/index.ts';
import { newLog } from '../../src/game/record.ts';
import { tracksOf } from '../../src/game/tracks.ts';
import { newDevice, takeAPair } from '../support/device.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] }));
afterEach(() => vi.useRealTimers());

const take = (at, ...tiles) => ({ type: 'take', at, tiles });
const runIn = (ms) => [take(100, 1, 2), take(ms, 3, 4)];
const recordOf = (options, actions = []) =>
  boardRecord(
    { gravity: 'none', ...options },
    { ...newLog({ board: [[1, 1, 2, 2]] }), actions, elapsed: actions.at(-1)?.at ?? 0 },
  );

function clear(tab, opened, msPerPair) {
  const solo = new tab.SoloGame(opened, {});
  solo.session.setPaused(false);
  while (solo.phase.value === 'playing') {
    vi.advanceTimersByTime(msPerPair);
    takeAPair(solo.session);
  }
  solo.stop();
  return solo;
}

test.each([
  ['free', { timeMs: 9000 }],
  ['challenge', { ghost: runIn(500) }],
  ['daily', { day: '2026-12-25' }],
])('a stored `board` record with the options of %s is read as that mode', (name, options) => {
  const read = readReplay(JSON.stringify(recordOf(options)));
  expect([modeNameOf(read), read]).toEqual([name, recordOf(options)]);
});

test.each([{ day: 'today' }, { day: null }, { ghost: 'boo' }, { timeMs: -1 }, { gravity: 7 }])(
  'a board with the options %j is refused, and not read as another mode',
  (options) => expect(readReplay(JSON.stringify(recordOf(options)))).toMatchObject({ problem: 'malformed' }),
);

test.each([
  [499, 'won', 3],
  [500, 'lost', 0],
  [501, 'lost', 0],
])('a run of %i ms against a ghost of 500 has %s', (ms, outcome, stars) => {
  const summary = summaryOf(resumeGame(recordOf({ ghost: runIn(500) }, runIn(ms))));
  expect([summary.outcome, summary.stars.length, summary.total]).toEqual([
    outcome,
    stars,
    { unit: 'ms', value: ms },
  ]);
});

test('a game that goes on has no outcome, stars or contest, and a lost one counts its tiles', () => {
  expect(summaryOf(resumeGame(recordOf({}, [take(100, 1, 2)])))).toEqual({
    outcome: undefined,
    stars: [],
    total: { unit: 'ms', value: 100 },
  });
  const record = recordOf({ timeMs: 1000 });
  const lost = resumeGame({ ...record, logs: [{ ...record.logs[0], elapsed: 1000 }] });
  expect(summaryOf(lost)).toEqual({ outcome: 'lost', stars: [], total: { unit: 'tiles-left', value: 4 } });
});

test('the best of a contest is kept, and each game knows the one that it had to beat', async () => {
  const tab = await newDevice().openTab();
  const played = [2000, 3000, 1000].map((ms) => clear(tab, { id: 'a', game: resumeGame(recordOf({})) }, ms));
  expect(played.map(({ bestBefore }) => bestBefore?.value)).toEqual([undefined, 4000, 4000]);
  expect(summaryOf(tab.bestBeside(played[0].game.value)).total.value).toBe(2000);
});

test('a challenge link leaves a free game of the same deal alone, and keeps its clock over a reload', async () => {
  const device = newDevice();
  const openLink = async () => {
    const tab = await device.openTab();
    const { gameForLink } = await import('../../src/web/features/challenge/linked-game.ts');
    return { tab, opened: gameForLink(recordOf({}, runIn(500))) };
  };
  const free = recordOf({}, [take(100, 1, 2)]);
  (await device.openTab()).replaceSave('free', free, 1);

  const first = await openLink();
  const solo = new first.tab.SoloGame(first.opened, {});
  expect([solo.session.paused, solo.play.pairs]).toEqual([true, 0]);
  solo.session.setPaused(false);
  vi.advanceTimersByTime(7000);
  solo.stop();

  const { tab, opened } = await openLink();
  expect([opened.id, playOf(opened.game).now]).toEqual([first.opened.id, 7000]);
  expect(tab.readSave('free').game.record).toEqual(free);
});

test('with no server the daily board follows from the date, and its streak is kept and exported', async () => {
  const playOn = async (device, day) => {
    const tab = await device.openTab();
    const daily = await import('../../src/web/features/daily/on-device.ts');
    const { openedGame } = await import('../../src/web/play/open-game.ts');
    daily.openDeviceRun(day);
    const { game } = openedGame.value;
    daily.keepDeviceRun(day, stepGame(game, { type: 'miss', tiles: [1, 1] }, 9000).state);
    return { tab, board: game.record.logs[0].board, standing: daily.deviceStanding };
  };
  const [mine, theirs] = [newDevice(), newDevice()];
  const friend = await playOn(theirs, '2026-12-24');
  const days = [];
  for (const day of ['21', '23', '24']) days.push(await playOn(mine, `2026-12-${day}`));
  expect(days[2].board).toEqual(friend.board);
  expect(days[1].board).not.toEqual(friend.board);
  expect(['24', '25', '26'].map((day) => days[2].standing(`2026-12-${day}`))).toEqual([
    { ms: 9000, streak: 2 },
    { ms: undefined, streak: 2 },
    { ms: undefined, streak: 0 },
  ]);

  const file = days[2].tab.makeBackup();
  const next = await playOn(newDevice(), '2026-12-25');
  next.tab.mergeBackup(file);
  expect(next.standing('2026-12-25').streak).toBe(3);
});

test('the coach counts only the pairs that stayed taken, and the time lost goes to the next', () => {
  const actions = [take(1000, 1, 2), { type: 'undo', at: 2000 }, take(5000, 3, 4), take(5500, 1, 2)];
  const redone = [...actions.slice(0, 2), { type: 'redo', at: 3000 }, take(3500, 3, 4)];
  const searches = (made) =>
    review(tracksOf(recordOf({}, made))[0]).searches.map(({ pair, ms }) => [pair, ms]);
  expect(searches(actions)).toEqual([
    [1, 5000],
    [2, 500],
  ]);
  expect(searches(redone)).toEqual([
    [1, 3000],
    [2, 500],
  ]);
});
