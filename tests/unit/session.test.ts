import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resumeGame } from '../../src/game/game.ts';
import { boardRecord } from '../../src/game/modes/board.ts';
import { newLog } from '../../src/game/record.ts';
import { startCampaign } from '../support/campaigns.ts';
import { newDevice, takeAPair } from '../support/device.ts';

let tab = {};
beforeEach(async () => {
  tab = await newDevice().openTab();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] });
});
afterEach(() => vi.useRealTimers());

/** Tiles are numbered from 1, row by row. */
const BOARD = [
  [1, 2, 3, 3],
  [2, 1, 4, 4],
];
const boardGame = (options = {}) =>
  resumeGame(boardRecord({ gravity: 'none', ...options }, newLog({ board: BOARD })));

function open(game) {
  const ended = [];
  const solo = new tab.SoloGame({ id: 'a', game }, { onEnd: (last) => void ended.push(last) });
  return { solo, session: solo.session, ended };
}

test('a pick selects, a second lets go, and of two that do not go the second stays selected', () => {
  const { session } = open(boardGame());
  const after = (tile) => session.pick(tile) ?? session.selected.value;
  expect([after(1), after(1), after(1), after(3)]).toEqual([1, null, 1, 3]);
  expect([after(4), session.play.value.tilesLeft]).toEqual([null, 6]);
  expect([after(1), after(6), session.effects.value.map(({ type }) => type)]).toEqual([
    1,
    6,
    ['pair', 'blocked'],
  ]);
});

test('a pause holds the clock and refuses picks, and is no part of the time played', () => {
  const { session, solo } = open(startCampaign('easy', 'pause'));
  vi.advanceTimersByTime(5000);
  session.setPaused(true);
  vi.advanceTimersByTime(600_000);
  takeAPair(session);
  expect([session.paused, session.seconds.value, solo.play.pairs]).toEqual([true, 175, 0]);
  session.setPaused(false);
  takeAPair(session);
  expect(solo.game.value.record.logs[0].actions).toMatchObject([{ type: 'take', at: 5000 }]);
});

test('a hidden page cannot be resumed', () => {
  const { session } = open(boardGame());
  document.hidden = true;
  for (const paused of [true, false]) session.setPaused(paused);
  expect(session.paused).toBe(true);
});

test('the daily board cannot be paused', () => {
  const { session } = open(boardGame({ day: '2026-12-25' }));
  session.setPaused(true);
  vi.advanceTimersByTime(7000);
  expect([session.paused, session.seconds.value]).toEqual([false, 7]);
});

test('the clock ends the game once, and its save goes', () => {
  const { session, solo, ended } = open(startCampaign('easy', 'time'));
  takeAPair(session);
  expect(tab.listSaves()).toHaveLength(1);
  vi.advanceTimersByTime(200_000);
  takeAPair(session);
  expect([solo.play.loss, solo.play.pairs, ended.length, tab.listSaves()]).toEqual(['time', 1, 1, []]);
});

test('a hint costs one, and nothing while it shows', async () => {
  const { session, solo } = open(startCampaign('easy', 'hint'));
  for (const _ of [1, 2]) {
    session.hint();
    await expect.poll(() => solo.play.hint).not.toBeNull();
  }
  expect(solo.play.hints).toBe(3);
});

test('a hint that arrives after the board has changed is dropped, and costs nothing', async () => {
  const { session, solo } = open(startCampaign('easy', 'late'));
  // A new player's first pair is what starts the worker.
  takeAPair(session);
  session.hint();
  takeAPair(session);
  await new Promise((done) => setTimeout(done));
  expect([solo.play.hint, solo.play.hints]).toEqual([null, 4]);
});

test('a shuffle lets the selection go, and with none left says so', () => {
  const { session, solo } = open(startCampaign('easy', 'shuffle'));
  session.pick(1);
  session.shuffle();
  expect(session.selected.value).toBeNull();
  for (const _ of [2, 3]) session.shuffle();
  expect(solo.game.value.record.logs[0].actions).toHaveLength(2);
  expect(tab.notices.value.at(-1).text).toMatch(/no shuffles/i);
});
