import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PHONE } from '../../src/content/decks/fit.ts';
import { solve } from '../../src/engine/index.ts';
import { readBackup } from '../../src/formats/backup-file.ts';
import { matchOptionsSchema } from '../../src/formats/match-record.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { lessonSchema, raceSchema } from '../../src/formats/two.ts';
import { writeBoard } from '../../src/game/dealing.ts';
import { facesOf } from '../../src/game/deck/faces.ts';
import { playOf, resumeGame } from '../../src/game/game.ts';
import { HEAD_STARTS } from '../../src/game/head-start.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { dealMatch } from '../../src/game/match/deal.ts';
import { resumeMatch, seatsOf } from '../../src/game/match/match.ts';
import { Referee } from '../../src/game/match/referee.ts';
import { shuffleOf } from '../../src/game/play.ts';
import { tracksOf } from '../../src/game/tracks.ts';
import { dealCards, dealTiles, offerAfter, TWO_OPTIONS, TWO_SIZES } from '../../src/game/two.ts';
import { newDevice, takeAPair } from '../support/device.ts';
import { nextTake, playersOf } from '../support/matches.ts';

const sample = (name) => readFileSync(`tests/fixtures/stored/${name}-1.json`, 'utf8');
const race = (headStarts = [0, 0], size = 'small', seed = 'seed') =>
  dealTiles({ size, items: false, headStarts }, seed);
const DECK = {
  name: 'Words',
  cards: Array.from({ length: 30 }, (_, card) => ({ front: `q${card}`, back: `a${card}` })),
};

test('both get the same deal, less their head start, and can clear it', () => {
  const shares = fc.constantFrom(...HEAD_STARTS);
  const property = fc.property(fc.constantFrom(...TWO_SIZES), shares, fc.string(), (size, share, seed) => {
    const [whole, ahead] = resumeMatch(race([0, share], size, seed)).plays;
    expect(ahead.tilesLeft).toBe(whole.tilesLeft - 2 * Math.floor((whole.tilesLeft / 2) * share));
    expect(ahead.board.cells.every((kind, cell) => !kind || kind === whole.board.cells[cell])).toBe(true);
    expect(solve(ahead.board, 'none').status).toBe('solved');
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test.each([
  ['a close race', [0, 0], 22, null],
  ['a clear win', [0, 0], 15, { seat: 1, headStart: 0.25 }],
  ['a rout', [0, 0], 4, { seat: 1, headStart: 0.5 }],
  ['a rout by one with a head start', [0.5, 0], 4, { seat: 0, headStart: 0.25 }],
])('the offer after %s', (_, headStarts, losersPairs, offer) => {
  const referee = new Referee(race(headStarts), 'seed');
  const take = (seat) => referee.accept(seat, nextTake(seatsOf(referee.match)[seat]), 1000);
  for (let pair = 0; pair < losersPairs; pair++) take(1);
  while (!referee.match.standings) take(0);
  expect(offerAfter(referee.record, seatsOf(referee.match))).toEqual(offer);
});

test('a room cannot be given a race that might never end', () => {
  expect(v.is(matchOptionsSchema, TWO_OPTIONS)).toBe(false);
});

test('an old race with a hint and a dead board’s shuffle becomes a match with the same boards', () => {
  const old = JSON.parse(sample('race'));
  const dead = [
    [1, 1, 0, 0],
    [2, 3, 0, 0],
    [3, 2, 0, 0],
  ];
  const actions = [
    { type: 'hint', tiles: [1, 2], at: 40_000 },
    { type: 'take', tiles: [1, 2], at: 41_000 },
  ];
  const recordWith = (actions) => ({ ...old.records[0], logs: [{ board: dead, actions, elapsed: 41_000 }] });
  actions.push({ type: 'shuffle', at: 41_000, ...shuffleOf(playOf(resumeGame(recordWith(actions)))) });
  const records = [recordWith([]), recordWith(actions)];
  const shown = ({ board, hints }) => [writeBoard(board), hints];
  const { plays } = resumeMatch(v.parse(raceSchema, { version: 1, headStarts: [0, 0], records }));
  expect(plays.map(shown)).toEqual(records.map((record) => shown(playOf(resumeGame(record)))));
});

describe('a match in the page', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  async function tabOf(device) {
    const tab = await device.openTab();
    const { LocalMatch } = await import('../../src/web/match/local-match.ts');
    const saves = await import('../../src/web/storage/match-saves.ts');
    const listener = { onEnd: vi.fn(), onTakenOver: vi.fn() };
    const open = (id) => new LocalMatch(id, saves.readMatchSave(id).record, listener);
    const begin = (record) => {
      tab.replaceSave('a', { ...record, venue: 'two' }, 0);
      const match = open('a');
      vi.advanceTimersByTime(3100);
      return match;
    };
    return { ...tab, ...saves, ...listener, open, begin };
  }
  const sessionsOf = ({ views }) => views.map(({ session }) => session);
  const tilesLeft = ({ views }) => views.map(({ play }) => play.tilesLeft);

  test('goes on from a race of version 1, ends once, and stops the loser', async () => {
    const device = newDevice({ 'lianliankan.race': sample('race') });
    const tab = await tabOf(device);
    (await import('../../src/web/storage/adopt-race.ts')).adoptRace();
    const [{ id }] = tab.listMatchSaves();
    const match = tab.open(id);
    const [panda, fox] = sessionsOf(match);
    expect([panda.paused, fox.paused, tilesLeft(match), device.stored['lianliankan.race']]).toEqual([
      true,
      true,
      [46, 24],
      undefined,
    ]);
    panda.setPaused(false);
    for (let pair = 0; pair < 12; pair++) takeAPair(fox);
    takeAPair(panda);
    match.stop();
    expect([match.over.value, tilesLeft(match), tab.listMatchSaves()]).toEqual([true, [46, 0], []]);
    expect(tab.onEnd).toHaveBeenCalledTimes(1);
  });

  test('has no clock to run out, and goes through an export to another browser', async () => {
    const here = await tabOf(newDevice());
    const match = here.begin(race());
    vi.advanceTimersByTime(700_000);
    takeAPair(sessionsOf(match)[1]);
    const exported = JSON.stringify(here.makeBackup());
    const there = await tabOf(newDevice());
    there.mergeBackup(readBackup(exported));
    expect(tilesLeft(there.open('a'))).toEqual([48, 46]);
  });

  test('is not kept if nobody moved', async () => {
    const tab = await tabOf(newDevice());
    tab.begin(race()).stop();
    expect(tab.listMatchSaves()).toEqual([]);
  });

  test('steps back for a second tab, and overwrites none of its moves', async () => {
    const device = newDevice();
    const first = await tabOf(device);
    const asleep = first.begin(race());
    const second = await tabOf(device);
    takeAPair(sessionsOf(asleep)[0]);
    const [panda] = sessionsOf(second.open('a'));
    panda.setPaused(false);
    takeAPair(panda);
    takeAPair(sessionsOf(asleep)[1]);
    first.catchUp();
    second.catchUp();
    expect(first.onTakenOver).toHaveBeenCalledTimes(1);
    expect(resumeMatch(second.readMatchSave('a').record).players[1].pairs).toBe(0);
  });

  test('plays a bot with items, which waits through a pause and a reload, and then wins', async () => {
    const tab = await tabOf(newDevice());
    const options = { ...DEFAULT_OPTIONS, format: 'untimed-race', size: 'small', items: true };
    const match = tab.begin(dealMatch(options, playersOf([null, 'hard']), 'seed'));
    const botsTiles = ({ views }) => views[0].seats.value[1].play.tilesLeft;
    vi.advanceTimersByTime(8000);
    match.views[0].session.setPaused(true);
    const paused = botsTiles(match);
    vi.advanceTimersByTime(60_000);
    match.stop();
    const resumed = tab.open('a');
    expect([resumed.views.length, paused < 48, botsTiles(resumed)]).toEqual([1, true, paused]);
    resumed.views[0].session.setPaused(false);
    vi.advanceTimersByTime(120_000);
    const [[, record]] = tab.onEnd.mock.calls;
    expect(resumeMatch(record).standings.map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
    expect(record.logs[0].actions.map(({ type }) => type)).toContain('land');
  });

  test('plays a deck board after board, into a replay file and a lesson’s tally of missed cards', async () => {
    const tab = await tabOf(newDevice());
    const { afterRound } = await import('../../src/web/features/whiteboard/rounds.ts');
    const match = tab.begin(dealCards(DECK, 'any', PHONE, 'seed'));
    const [panda, fox] = sessionsOf(match);
    const fronts = [...facesOf(panda.play.value).tiles].filter(([, { text }]) => text[0] === 'q');
    for (const [session, other] of [
      [panda, 1],
      [fox, 2],
    ])
      session.act({ type: 'miss', tiles: [fronts[0][0], fronts[other][0]] });
    for (let pair = 0; pair < 30; pair++) {
      vi.advanceTimersByTime(500);
      const { kinds, tiles } = fox.play.value;
      const [first, ...rest] = tiles.cells.filter(Boolean);
      for (const tile of [first, rest.find((other) => kinds[other] === kinds[first])]) fox.pick(tile);
    }
    const [[seats, record]] = tab.onEnd.mock.calls;
    const times = tracksOf(readReplay(JSON.stringify(record)))[1].map(({ play }) => play.now);
    expect([times.length, times]).toEqual([32, times.toSorted((one, other) => one - other)]);

    const lesson = {
      ...v.parse(lessonSchema, JSON.parse(sample('whiteboard'))),
      deck: DECK,
      cardsInRound: 24,
    };
    const twice = afterRound(afterRound({ ...lesson, nextCard: 0, wins: [1, 0], missed: [] }, seats), seats);
    expect([twice.wins, twice.nextCard, twice.missed.map(({ misses }) => misses)]).toEqual([
      [1, 2],
      18,
      [4, 2, 2],
    ]);
    expect(twice.missed[0].front).toBe(fronts[0][1].text);
  });
});
