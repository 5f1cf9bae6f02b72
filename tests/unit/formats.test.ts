// Shared boards, races in which everyone finishes, and head starts, each in a room.
import { describe, expect, test } from 'vitest';
import { SIZE_IDS } from '../../src/content/sizes.ts';
import { listMoves, solve } from '../../src/engine/index.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { FORMAT_IDS } from '../../src/game/match/formats.ts';
import { replayMatch, seatAt } from '../../src/game/match/match.ts';
import { msLeft } from '../../src/game/match/seat.ts';
import { pairAt } from '../../src/game/tiles.ts';
import { nextTake, playBots } from '../support/matches.ts';
import { roomOf } from '../support/simulation.ts';

function matchOf(options, { ids = ['ann', 'bo'], requests = [] } = {}) {
  const room = roomOf(ids);
  const { world, pages, act, start } = room;
  for (const request of [{ type: 'options', options: { ...DEFAULT_OPTIONS, ...options } }, ...requests])
    act(pages[0], request);
  start();
  const mine = ({ client }) => client.follower.mine;
  const play = (page, move) => {
    expect(page.client.play(move, world.now)).toBe(true);
    world.run(200);
  };
  const take = (page, count = 1) => {
    for (let pair = 0; pair < count; pair++) play(page, nextTake(mine(page)));
  };
  const results = () => world.results[0]?.players.map(({ place, outcome }) => `${place} ${outcome}`);
  return { ...room, mine, play, take, results };
}

/** Two open pairs with no tile in common. */
function twoPairs({ play }) {
  const [first, ...rest] = listMoves(play.board).map((move) => pairAt(play, move));
  return [first, rest.find((pair) => !pair.some((tile) => first.includes(tile)))];
}

test.each(FORMAT_IDS)('bots finish %s on every size, and its replay file ends the same', (format) => {
  for (const size of SIZE_IDS) {
    const { match, record } = playBots(['easy', 'normal', 'hard'], { format, size, items: true }, size);
    expect(match.plays.some(({ tilesLeft }) => tilesLeft === 0)).toBe(true);
    expect(replayMatch(readReplay(JSON.stringify(record))).standings).toEqual(match.standings);
  }
});

describe('a shared board', () => {
  test.each(['together', 'grab'])('in %s has no gravity and no items, and puts nobody out', (format) => {
    const { world, pages, view, results } = matchOf({ format, gravity: 'down', items: true });
    world.run(100_000);
    const { plays, players } = pages[0].client.follower.confirmed;
    expect(view().options).toMatchObject({ gravity: 'none', items: false });
    expect([plays.length, players.map(({ status }) => status), results()]).toEqual([
      1,
      ['in', 'in'],
      undefined,
    ]);
  });

  test('gives a contested pair to the first, costs the other nothing, and holds up none behind it', () => {
    const { world, pages, mine } = matchOf({ format: 'grab' });
    const [ann, bo] = pages;
    const [contested, other] = twoPairs(mine(bo));
    ann.client.play({ type: 'take', tiles: contested }, world.now);
    for (const tiles of [contested, other]) bo.client.play({ type: 'take', tiles }, world.now);
    expect(mine(bo).play.tilesLeft).toBe(80);
    world.run(200);
    expect([ann.lost, bo.lost]).toEqual([[], [contested]]);
    for (const page of pages)
      expect(mine(page)).toMatchObject({
        player: { pairs: 1 },
        play: { tilesLeft: 80, hints: 2, shuffles: 2 },
      });
  });

  test('passes each selection on, also to one who comes later', () => {
    const { world, pages } = matchOf({ format: 'together' });
    pages[1].client.selected = 7;
    world.run(200);
    const watcher = world.page('watcher').connect(true);
    world.run(200);
    for (const { client } of [pages[0], watcher]) expect(client.selections).toEqual({ 0: 0, 1: 7 });
  });
});

describe('together', () => {
  test('all win, whoever took the pairs, unrated and with no best time', () => {
    const { world, pages, take, results } = matchOf({ format: 'together', size: 'tiny' });
    take(pages[1], 8);
    expect(results()).toEqual(['1 won', '1 won']);
    expect(world.results[0]).toMatchObject({ rated: false, players: [{ ms: null }, { ms: null }] });
  });

  test('anyone’s pair gives 3 s back to the one clock, and when it runs out all lose', () => {
    const { world, pages, mine, take, results } = matchOf({ format: 'together' });
    world.run(100_000);
    take(pages[1], 2);
    expect(msLeft(mine(pages[0]).player, 0)).toBe(186_000);
    world.run(84_000);
    expect(results()).toBeUndefined();
    world.run(3000);
    expect(results()).toEqual(['1 lost', '1 lost']);
  });

  test('hints and shuffles are shared, and a hint outlasts another pair', () => {
    const { pages, mine, play } = matchOf({ format: 'together' });
    const [ann, bo] = pages;
    const [hinted, other] = twoPairs(mine(ann));
    play(ann, { type: 'hint', tiles: hinted });
    play(bo, { type: 'take', tiles: other });
    expect(mine(bo).play).toMatchObject({ hints: 3, hint: hinted });
    play(bo, { type: 'shuffle' });
    expect(mine(ann).play).toMatchObject({ shuffles: 1, hint: null });
  });

  test('the rest play on when one leaves', () => {
    const { pages, act, take, results } = matchOf({ format: 'together', size: 'tiny' });
    act(pages[0], { type: 'leave' });
    take(pages[1], 8);
    expect(results()).toEqual(['2 lost', '1 won']);
  });
});

describe('grab', () => {
  test.each([
    [
      [2, 5, 1],
      ['2 lost', '1 won', '3 lost'],
    ],
    [
      [3, 3, 2],
      ['1 draw', '1 draw', '3 lost'],
    ],
  ])('pairs of %j give %j', (counts, expected) => {
    const { pages, take, results } = matchOf({ format: 'grab', size: 'tiny' }, { ids: ['ann', 'bo', 'cy'] });
    for (const [seat, count] of counts.entries()) take(pages[seat], count);
    expect(results()).toEqual(expected);
  });

  test('each has their own hints and shuffles, and sees only their own hint', () => {
    const { pages, mine, play } = matchOf({ format: 'grab' });
    const [ann, bo] = pages;
    const [hinted, other] = twoPairs(mine(ann));
    play(ann, { type: 'hint', tiles: hinted });
    play(bo, { type: 'take', tiles: other });
    expect([mine(ann).play, mine(bo).play]).toMatchObject([
      { hints: 1, hint: hinted },
      { hints: 2, hint: null },
    ]);
    play(bo, { type: 'shuffle' });
    expect([mine(ann).play, mine(bo).play]).toMatchObject([{ shuffles: 2, hint: null }, { shuffles: 1 }]);
  });

  test('one that nobody plays ends after ten minutes, in a draw', () => {
    const { world, results } = matchOf({ format: 'grab' });
    world.run(601_000);
    expect(results()).toEqual(['1 draw', '1 draw']);
  });
});

describe('everyone finishes', () => {
  const options = { format: 'everyone-finishes', size: 'tiny' };

  test('nobody is put out, and it ends with the last', () => {
    const { world, pages, take, results } = matchOf(options);
    take(pages[1], 8);
    world.run(300_000);
    expect(results()).toBeUndefined();
    take(pages[0], 8);
    expect(results()).toEqual(['2 lost', '1 won']);
  });

  test('or when the host ends it, which nobody else can, and no host of a plain race', () => {
    const [waiting, plain] = [matchOf(options), matchOf({})];
    waiting.take(waiting.pages[1]);
    waiting.act(waiting.pages[1], { type: 'end-match' });
    expect(waiting.results()).toBeUndefined();
    for (const { act, pages } of [waiting, plain]) act(pages[0], { type: 'end-match' });
    expect([waiting.results(), plain.results()]).toEqual([['2 lost', '1 won'], undefined]);
  });

  test('or after ten minutes', () => {
    const { world, pages, take, results } = matchOf(options);
    take(pages[0]);
    world.run(599_000);
    expect(results()).toBeUndefined();
    world.run(2000);
    expect(results()).toEqual(['1 won', '2 lost']);
  });
});

describe('a head start', () => {
  const give = (id, share) => ({ type: 'head-start', id, share });

  test.each(['none', 'down', 'inward'])(
    'takes its share of the pairs, and can be cleared (%s)',
    (gravity) => {
      const requests = [give('bo', 0.25), give('cy', 0.5)];
      const { pages } = matchOf({ size: 'small', gravity }, { ids: ['ann', 'bo', 'cy'], requests });
      const match = replayMatch(readReplay(JSON.stringify(pages[0].client.follower.record)));
      const plays = [0, 1, 2].map((seat) => seatAt(match, seat).play);
      expect(plays.map(({ tilesLeft }) => tilesLeft)).toEqual([48, 36, 24]);
      for (const { board } of plays) expect(solve(board, gravity).status).toBe('solved');
    },
  );

  test('is the host’s to give, and wins nothing by itself', () => {
    const { world, pages, act, view, results } = matchOf({}, { requests: [give('bo', 0.5)] });
    world.run(31_000);
    act(pages[1], give('bo', 0));
    expect([results(), view().seats[1].headStart]).toEqual([['1 draw', '1 draw'], 0.5]);
  });

  test.each([
    [1, 0.5],
    [5, 0.25],
    [7, null],
  ])('after %i pairs to 8, %s is offered', (pairs, offer) => {
    const { pages, take, view } = matchOf({ size: 'tiny' });
    take(pages[1], pairs);
    take(pages[0], 8);
    expect(view().seats.map((seat) => seat.offer)).toEqual([null, offer]);
  });
});
