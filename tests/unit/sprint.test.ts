import { afterEach, expect, test, vi } from 'vitest';
import { readBackup } from '../../src/formats/backup-file.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { replayGame, startGame, summaryOf } from '../../src/game/game.ts';
import { dealSprint } from '../../src/game/modes/sprint.ts';
import { msBehind, splitsOf } from '../../src/game/pace.ts';
import { longestStreakOf } from '../../src/game/play.ts';
import { newDevice, takeAPair } from '../support/device.ts';
import { playSprint } from '../support/sprints.ts';

afterEach(() => vi.useRealTimers());

const BEST = playSprint({}, 1000);
const ghostOptions = ({ record: { logs } }) => ({
  deals: logs.map(({ board }) => ({ board })),
  ghost: logs.map(({ actions }) => actions),
});

test('a streak runs through the three boards, in play and in the replay', () => {
  expect([BEST, replayGame(BEST.record)].map(({ plays }) => longestStreakOf(plays))).toEqual([72, 72]);
  expect(longestStreakOf(playSprint({}, 3001).plays)).toBe(1);
});

test('a sprint is three 6×8 boards of 12 kinds with no help, and its total is their time', () => {
  const terms = BEST.plays.map(({ dealt, rules }) => [
    dealt.rows,
    dealt.cols,
    new Set(dealt.cells).size,
    rules.hints,
    rules.shuffles,
  ]);
  expect(terms).toEqual(new Array(3).fill([6, 8, 12, 0, 0]));
  expect(summaryOf(BEST)).toMatchObject({
    outcome: 'won',
    total: { unit: 'ms', value: 72_000 },
    contest: 'sprint',
  });
  expect(readReplay(JSON.stringify(BEST.record))).toEqual(BEST.record);
});

test('a record cannot swap the boards that it was given for others, or be given easier ones', () => {
  const swapped = { ...BEST.record, options: { deals: dealSprint('other') } };
  expect(replayGame(swapped)).toMatchObject({ fault: 'bad-deal' });
  const easy = { ...BEST.record, options: { deals: new Array(3).fill({ board: [[1, 1]] }) } };
  expect(readReplay(JSON.stringify(easy))).toMatchObject({ problem: 'malformed' });
});

test('a race against a ghost is won only by a lower time, and sets no best', () => {
  const summaries = [999, 1000].map((ms) => summaryOf(playSprint(ghostOptions(BEST), ms)));
  expect(summaries.map(({ outcome, contest }) => [outcome, contest])).toEqual([
    ['won', undefined],
    ['lost', undefined],
  ]);
});

test('the pace is the gap at the latest pair, and grows while the next is overdue', () => {
  const { logs } = playSprint({}, 900).record;
  const after25 = [logs[0], { ...logs[1], actions: logs[1].actions.slice(0, 1) }];
  expect(splitsOf(after25)).toEqual([21_600, 900]);
  expect([22_500, 23_400, 27_000].map((now) => msBehind(after25, BEST.record.logs, now))).toEqual([
    -2500, -2500, 1000,
  ]);
  expect(msBehind(logs, BEST.record.logs, 64_800)).toBe(-7200);
});

test('its one clock runs through the boards, it is never saved, and its best is kept and exported', async () => {
  const tab = await newDevice().openTab();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] });
  const solo = new tab.SoloGame({ id: 'a', game: startGame('sprint', {}, 'clock') }, {});
  for (let pair = 1; pair <= 72; pair++) {
    if (solo.phase.value === 'cleared') solo.nextLevel();
    vi.advanceTimersByTime(1000);
    expect([solo.session.seconds.value, tab.listHeadings()]).toEqual([pair, []]);
    takeAPair(solo.session);
  }
  const file = readBackup(JSON.stringify(tab.makeBackup()));
  const other = await newDevice().openTab();
  other.mergeBackup(file);
  expect(summaryOf(other.bestOf('sprint')).total.value).toBe(72_000);
});
