import { describe, expect, test } from 'vitest';
import { boardToRows, listMoves } from '../../src/engine/index.ts';
import { readChallenge, writeChallenge } from '../../src/formats/challenge-link.ts';
import { review } from '../../src/game/coach.ts';
import { dealDaily, isDailyRun } from '../../src/game/daily.ts';
import { resumeGame, stepGame } from '../../src/game/game.ts';
import { boardRecord } from '../../src/game/modes/board.ts';
import { challengeOf, tracksOf } from '../../src/game/tracks.ts';
import { rowsFrom } from '../support/boards.ts';
import { accepted, clearingActions, playLevel, startCampaign } from '../support/campaigns.ts';
import { playBots } from '../support/matches.ts';
import { referenceApply, referenceClearable } from '../support/reference.ts';

const trackOf = (picture, ...takes) => {
  const actions = takes.map(([at, ...tiles]) => ({ type: 'take', at, tiles }));
  return tracksOf(boardRecord({ gravity: 'none' }, { board: rowsFrom(picture), actions, elapsed: 0 }))[0];
};

describe('the coach', () => {
  test('finds the three longest searches, with the pairs that were open', () => {
    const track = trackOf(
      'aabbccddee',
      [1000, 1, 2],
      [9000, 3, 4],
      [9500, 5, 6],
      [13_500, 7, 8],
      [15_500, 9, 10],
    );
    const { searches, stalls, turnings } = review(track);
    expect(searches.map(({ ms }) => ms)).toEqual([1000, 8000, 500, 4000, 2000]);
    expect(stalls.map(({ pair, open }) => [pair, open.length])).toEqual([
      [2, 4],
      [4, 2],
      [5, 1],
    ]);
    expect([stalls[0].open, turnings]).toEqual([listMoves(track[1].play.board), []]);
  });

  test('names the move that lost the board, which need not be the last, and one that kept it', () => {
    const { turnings } = review(trackOf('aaab.c ..ba.c', [1, 1, 2], [2, 6, 12]));
    const [{ pair, play, taken, better }] = turnings;
    const clearableAfter = (move) =>
      referenceClearable(referenceApply(boardToRows(play.board), move, 'none'), 'none');
    expect([pair, clearableAfter(taken), clearableAfter(better)]).toEqual([1, false, true]);
  });

  test('claims nothing about a board that never could be cleared', () => {
    expect(review(trackOf('cabc .ba.', [1, 1, 4])).turnings).toEqual([null]);
  });
});

describe('a challenge', () => {
  const run = challengeOf(tracksOf(playLevel(startCampaign('expert', 's')).record)[0]);

  test('comes back whole from its link, whatever a chat app adds to its end', async () => {
    const code = await writeChallenge(run);
    expect(code).toMatch(/^[\w-]{100,2000}$/);
    for (const tail of ['', '.', '%E3%80%82', ' ']) expect(await readChallenge(code + tail)).toEqual(run);
  });

  test('that is cut, huge or newer is refused by name', async () => {
    const codes = [
      (await writeChallenge(run)).slice(0, -9),
      'A'.repeat(20_001),
      await writeChallenge({ ...run, version: 2 }),
    ];
    expect((await Promise.all(codes.map(readChallenge))).map(({ problem }) => problem)).toEqual([
      'not-json',
      'too-large',
      'newer',
    ]);
  });

  test('comes from the winner’s board of a match, and not from an unfinished one', () => {
    expect(
      tracksOf(playBots(['hard', 'easy'], {}, 's').record).map((track) => challengeOf(track) !== null),
    ).toEqual([true, false]);
  });
});

test('a daily run must clear the board, with no hint or chosen shuffle, at a possible pace', () => {
  const daily = dealDaily('2026-12-25', 's');
  const actions = clearingActions(daily);
  const helped = [
    { ...actions[0], type: 'hint' },
    { type: 'shuffle', at: 0, board: daily.logs[0].board },
  ].map((first) => [first, ...actions]);
  expect(isDailyRun(daily, actions, 60_000)).toBe(true);
  expect(isDailyRun(daily, actions, 5000)).toBe(false);
  for (const wrong of [actions.slice(0, -1), ...helped]) expect(isDailyRun(daily, wrong, 60_000)).toBe(false);
});

test('a daily run may hold the board’s own rescue, and no other', () => {
  const daily = boardRecord({ gravity: 'none' }, { board: rowsFrom('cabc .ba.'), actions: [], elapsed: 0 });
  const rescued = accepted(stepGame(resumeGame(daily), { type: 'take', tiles: [1, 4] }, 1));
  const [take, rescue] = rescued.record.logs[0].actions;
  const runWith = (board) =>
    playLevel(resumeGame({ ...daily, logs: [{ ...daily.logs[0], actions: [take, { ...rescue, board }] }] }));
  const swapped = rescue.board.map((row) => row.map((kind) => kind && 3 - kind));
  const holds = [rescue.board, swapped].map((board) =>
    isDailyRun(daily, runWith(board).record.logs[0].actions, 9000),
  );
  expect(holds).toEqual([true, false]);
});
