import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countKinds, countTiles } from '../../src/engine/board.ts';
import { solve } from '../../src/engine/index.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { dealMatch } from '../../src/game/match/deal.ts';
import { ITEM_KINDS, ITEM_RULES } from '../../src/game/match/items.ts';
import { replayMatch, seatAt, stepMatch } from '../../src/game/match/match.ts';
import { Referee } from '../../src/game/match/referee.ts';
import { msLeft } from '../../src/game/match/seat.ts';
import { rowsFrom } from '../support/boards.ts';
import { nextTake, playBots, playersOf } from '../support/matches.ts';

const PAIRS = rowsFrom('aabbccddeeff');

/** A match on a given board, and short ways to act in it. */
function matchOn({ board = PAIRS, sides = [0, 1], gravity = 'none' } = {}) {
  const options = { ...DEFAULT_OPTIONS, gravity, items: true };
  const players = playersOf(
    sides.map(() => null),
    sides,
  );
  const referee = new Referee(
    { version: 1, mode: 'match', options, players, logs: [{ board, actions: [], elapsed: 0 }] },
    's',
  );
  const seated = (seat) => {
    const { player, play } = seatAt(referee.match, seat);
    return { ...player, play, tilesLeft: play.tilesLeft };
  };
  const send = (seat, at, move) => referee.submit(seat, [{ ...move, seq: seated(seat).seq + 1 }], at);
  const take = (seat, ...times) => times.map((at) => send(seat, at, nextTake(seated(seat))));
  const results = () => referee.match.standings?.map(({ place, outcome }) => `${place} ${outcome}`);
  return { referee, seated, send, take, results };
}

/** A board with these items' pairs in its first row, which are taken first. */
const withItems = (...items) => {
  const row = items.flatMap((item) => new Array(2).fill(ITEM_RULES[item].kind));
  return [[...row, ...new Array(12 - row.length).fill(0)], ...PAIRS];
};

describe('who wins', () => {
  test('the first to clear; the rest by tiles left, then by who got there first', () => {
    const { take, results } = matchOn({ sides: [0, 1, 2, 3] });
    take(2, 1000);
    take(1, 2000);
    take(3, 2100, 2200);
    take(0, 3000, 3100, 3200, 3300, 3400, 3500);
    expect(results()).toEqual(['1 won', '4 lost', '3 lost', '2 lost']);
  });

  test('the last one in plays on until they have fewer tiles than those who timed out', () => {
    const { referee, take, results, seated } = matchOn();
    take(0, 1000, 2000);
    take(1, 20_000);
    referee.advance(33_000);
    take(1, 34_000);
    expect([seated(0).status, results()]).toEqual(['out', undefined]);
    take(1, 35_000);
    expect(results()).toEqual(['2 lost', '1 won']);
  });

  test('when all time out the fewest tiles win, and with no pair taken it is a draw', () => {
    const [played, idle] = [matchOn(), matchOn()];
    played.take(1, 1000, 2000);
    played.take(0, 9000);
    for (const { referee } of [played, idle]) referee.advance(60_000);
    expect([played.results(), idle.results()]).toEqual([
      ['2 lost', '1 won'],
      ['1 draw', '1 draw'],
    ]);
  });

  test('whoever leaves ranks last, however far ahead', () => {
    const { referee, take, results } = matchOn();
    take(0, 1000, 2000);
    referee.note(0, 'leave', 3000);
    expect(results()).toEqual(['2 lost', '1 won']);
  });

  test('a team wins with its member, or when it alone is in and leads', () => {
    const cleared = matchOn({ sides: [0, 1, 0] });
    cleared.take(2, 1000, 1100, 1200, 1300, 1400, 1500);
    expect(cleared.results()).toEqual(['2 won', '2 lost', '1 won']);
    const outlasted = matchOn({ sides: [0, 1, 0] });
    outlasted.take(0, 5000);
    outlasted.take(2, 6000);
    outlasted.referee.advance(31_000);
    expect(outlasted.results()).toEqual(['1 won', '3 lost', '2 won']);
  });

  test.each([
    [
      [7, 10, 7],
      ['1 won', '3 lost', '1 won'],
    ],
    [
      [6, 12, 6],
      ['1 draw', '1 draw', '1 draw'],
    ],
    [
      [11, 13, 0],
      ['2 lost', '1 won', '2 lost'],
    ],
  ])('in Grab, two against one who take %j pairs go by the team’s total', (pairs, expected) => {
    const options = { ...DEFAULT_OPTIONS, format: 'grab', size: 'small', teams: 2 };
    const referee = new Referee(dealMatch(options, playersOf([null, null, null], [0, 1, 0]), 's'), 's');
    for (const [seat, count] of pairs.entries())
      for (let pair = 0; pair < count; pair++)
        referee.accept(seat, nextTake(seatAt(referee.match, seat)), 1000);
    const resultsOf = (record) =>
      replayMatch(readReplay(JSON.stringify(record))).standings.map(
        ({ place, outcome }) => `${place} ${outcome}`,
      );
    expect(resultsOf(referee.record)).toEqual(expected);
    // A record from before the rule has no `teamTotals`, and the player with most pairs still wins it.
    expect(resultsOf({ ...referee.record, options })[1]).toBe('1 won');
  });

  test('a clock stands still while its player is away, for 30 s a match', () => {
    const { referee, seated, take } = matchOn();
    referee.note(0, 'away', 5000);
    expect(msLeft(seated(0), 24_000)).toBe(25_000);
    take(1, 24_000);
    referee.note(0, 'back', 25_000);
    referee.note(0, 'away', 26_000);
    expect(msLeft(seated(0), 40_000)).toBe(20_000);
  });
});

test('the seconds before a dead connection was noticed are given back', () => {
  const { referee, seated } = matchOn();
  referee.note(0, 'away', 13_000, 8000);
  referee.note(0, 'back', 14_000);
  expect(msLeft(seated(0), 14_000)).toBe(25_000);
});

test('whatever an item does to a clock, and whenever it lands, the match goes on and replays', () => {
  const property = fc.property(
    fc.constantFrom('fog', 'clock'),
    fc.double({ min: -60_000, max: 60_000, noNaN: true }),
    fc.integer({ min: 1000, max: 31_000 }),
    (item, gain, at) => {
      const rule = ITEM_RULES[item];
      const original = { ...rule };
      rule.change = ({ deadline }) => ({ deadline: deadline + gain });
      try {
        const { referee, send, take } = matchOn({ board: withItems(item) });
        take(0, 900);
        send(0, at, { type: rule.action, item, target: 1 });
        referee.advance(200_000);
        expect(referee.match.standings).not.toBeNull();
        expect(replayMatch(readReplay(JSON.stringify(referee.record)))).toEqual(referee.match);
      } finally {
        rule.change = original.change;
      }
    },
  );
  // In the example, 5 s are taken from a player who has 3.5 s left.
  fc.assert(property, { examples: [['fog', -5000, 22_500]] });
});

describe('what never changes a match', () => {
  test('an illegal, repeated or stale move', () => {
    const { referee } = matchOn();
    const first = { type: 'take', tiles: [1, 2], seq: 5 };
    for (const move of [{ ...first, tiles: [1, 3] }, first, first, { ...first, tiles: [3, 4], seq: 4 }])
      referee.submit(0, [move], 1000);
    expect(referee.actions).toEqual([{ ...first, seat: 0, at: 1000 }]);
  });

  test('a third hint or shuffle, or an item that is not held', () => {
    const { referee, send } = matchOn();
    for (let n = 0; n < 3; n++) send(0, 1, { type: 'shuffle', item: false });
    for (let n = 0; n < 3; n++)
      for (const type of ['hint', 'take']) send(1, 1, { type, tiles: [2 * n + 1, 2 * n + 2] });
    send(1, 1, { type: 'attack', item: 'fog', target: 0 });
    expect(referee.actions.map(({ type }) => type).join()).toBe('shuffle,shuffle,hint,take,hint,take,take');
  });

  test('more than ten pairs a second, though a burst after a silence is taken', () => {
    const long = { board: new Array(4).fill(new Array(30).fill(1)) };
    const [fast, lagged] = [matchOn(long), matchOn(long)];
    for (let at = 0; at <= 3000; at += 10) fast.take(0, at);
    lagged.take(0, ...new Array(25).fill(9000));
    expect([fast.seated(0).play.pairs, lagged.seated(0).play.pairs]).toEqual([33, 25]);
  });

  test('a time-out before its time', () => {
    expect(stepMatch(matchOn().referee.match, { type: 'time-out', seat: 0, at: 29_999 })).toEqual({
      refused: 'not-allowed',
    });
  });
});

test('a dead board is shuffled for free', () => {
  const { seated, send } = matchOn({ board: rowsFrom('cabc .ba.') });
  send(0, 1000, { type: 'take', tiles: [1, 4] });
  expect(seated(0)).toMatchObject({ play: { shuffles: 2, status: 'open' } });
});

describe('items', () => {
  /** Seat 0 attacks seat 1 at 2 s. The attack's id is its place in the record. */
  function attacked(item, options = {}) {
    const made = matchOn({ board: withItems(item, 'shield'), ...options });
    made.take(0, 500, 600);
    made.take(1, 700, 800, 900);
    made.send(0, 2000, { type: 'attack', item, target: 1 });
    return { ...made, land: (at) => made.send(1, at, { type: 'land', attack: 5 }) };
  }

  test('the deal holds one pair of each, and can be cleared', () => {
    const { plays } = replayMatch(
      dealMatch({ ...DEFAULT_OPTIONS, items: true, gravity: 'down' }, playersOf([null, null]), 's'),
    );
    expect(ITEM_KINDS.map((kind) => countKinds(plays[0].dealt).get(kind))).toEqual(ITEM_KINDS.map(() => 2));
    expect(solve(plays[0].dealt, 'down').status).toBe('solved');
  });

  test('a player holds three, and a fourth is lost', () => {
    const { take, seated } = matchOn({ board: withItems('fog', 'shield', 'clock', 'bomb') });
    take(0, 1000, 1100, 1200, 1300);
    expect(seated(0).items).toEqual(['fog', 'shield', 'clock']);
  });

  test('the clock adds 15 s, which a pair does not take back', () => {
    const { take, send, seated } = matchOn({ board: withItems('clock') });
    take(0, 1000);
    send(0, 2000, { type: 'boost', item: 'clock' });
    take(0, 3000);
    expect(msLeft(seated(0), 3000)).toBe(43_000);
  });

  test('the bomb takes the nearest twin, linked or not, and counts for nothing else', () => {
    const { take, send, seated } = matchOn({
      board: [[103, 103, 0, 0], ...rowsFrom('bbcc badd eeaf faga gb..')],
    });
    take(0, 1000);
    send(0, 9000, { type: 'bomb', tile: 10 });
    expect(seated(0).play.tiles.cells).not.toContain(10);
    expect(seated(0).play.tiles.cells).not.toContain(15);
    expect(seated(0)).toMatchObject({ tilesLeft: 16, deadline: 31_000, items: [], play: { pairs: 1 } });
  });

  test.each([
    ['mirror', 8000],
    ['fog', 5000],
    ['freeze', 2000],
  ])('%s lasts %i ms', (item, ms) => {
    const { land, seated } = attacked(item);
    land(3500);
    expect(seated(1).cursedUntil[item]).toBe(3500 + ms);
  });

  test('a freeze stops pairs and the clock', () => {
    const { land, take, seated } = attacked('freeze');
    land(3500);
    take(1, 5499);
    expect([seated(1).play.pairs, msLeft(seated(1), 3500), msLeft(seated(1), 5500)]).toEqual([
      3, 27_400, 27_400,
    ]);
    take(1, 5500);
    expect(seated(1).play.pairs).toBe(4);
  });

  test.each(['none', 'down', 'inward'])(
    'an obstacle adds two pairs inside the shape, and leaves the board clearable (%s)',
    (gravity) => {
      const { land, seated } = attacked('obstacle', { gravity });
      land(3500);
      const { play, tilesLeft } = seated(1);
      expect([tilesLeft, countTiles(play.board), new Set(play.tiles.cells).size]).toEqual([14, 14, 15]);
      expect(solve(play.board, gravity).status).toBe('solved');
      if (gravity === 'none')
        expect(play.board.cells.filter((kind, index) => kind && !play.dealt.cells[index])).toEqual([]);
    },
  );

  test('an obstacle on an untouched board says that it found no room', () => {
    const { referee, take, send } = matchOn({ board: withItems('obstacle') });
    take(0, 500);
    send(0, 600, { type: 'attack', item: 'obstacle', target: 1 });
    const { events } = stepMatch(referee.match, { type: 'land', attack: 1, added: [], seat: 1, at: 2100 });
    expect(events).toEqual([{ type: 'wasted', item: 'obstacle', from: 0, seat: 1 }]);
  });

  test('two pairs in time parry an attack, and two late ones do not', () => {
    const [quick, slow] = [attacked('fog'), attacked('fog')];
    quick.take(1, 2500, 3400);
    slow.take(1, 2500, 4100);
    for (const { referee } of [quick, slow]) referee.advance(7000);
    expect([quick, slow].map(({ seated }) => seated(1).cursedUntil.fog ?? 0)).toEqual([0, 11_000]);
  });

  test('a shield stops one attack', () => {
    const { send, land, seated } = attacked('obstacle');
    send(1, 2100, { type: 'boost', item: 'shield' });
    land(3500);
    expect(seated(1)).toMatchObject({ tilesLeft: 10, shielded: false, incoming: [] });
  });

  test('a teammate cannot be attacked, and an attack on one who has gone finds the leader', () => {
    const { referee, take, send, seated } = matchOn({ board: withItems('fog'), sides: [0, 0, 1, 1, 1] });
    take(0, 500);
    take(4, 600);
    send(0, 1000, { type: 'attack', item: 'fog', target: 1 });
    expect(seated(0).items).toEqual(['fog']);
    referee.note(2, 'leave', 1100);
    send(0, 1200, { type: 'attack', item: 'fog', target: 2 });
    expect(referee.match.players.map(({ incoming }) => incoming.length)).toEqual([0, 0, 0, 0, 1]);
  });
});

test.each(['rectangle', 'random'])(
  'bots on a %s board use items at a human’s pace, and their match replays exactly',
  (shape) => {
    for (let seed = 0; seed < 10; seed++) {
      const { match, record, actions } = playBots(
        ['easy', 'normal', 'hard', 'hard'],
        { shape, items: true, gravity: 'inward' },
        `s${seed}`,
      );
      expect(replayMatch(JSON.parse(JSON.stringify(record)))).toEqual(match);
      expect(match.standings).not.toBeNull();
      expect(actions.some(({ type }) => type === 'attack')).toBe(true);
      expect(match.now / Math.max(...match.plays.map(({ pairs }) => pairs))).toBeGreaterThan(1000);
    }
  },
);
