import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNLIMITED } from '../../src/content/level.ts';
import { boardFromRows, boardToRows, listMoves, terrainOf } from '../../src/engine/index.ts';
import { dealLevel, readBoard } from '../../src/game/dealing.ts';
import { pickTile } from '../../src/game/pick.ts';
import { advancePlay, shuffleOf, startPlay, stepPlay } from '../../src/game/play.ts';
import { pairAt } from '../../src/game/tiles.ts';
import { rowsFrom } from '../support/boards.ts';
import { accepted } from '../support/campaigns.ts';

const RULES = { gravity: ['none'], timeMs: 180_000, hints: 4, shuffles: 2, undo: false, rescue: 'paid' };
const on = (picture, change = {}, terrain?) =>
  startPlay(boardFromRows(rowsFrom(picture), terrain), { ...RULES, ...change });
const take = (at, ...tiles) => ({ type: 'take', at, tiles });
const after = (play, ...actions) => actions.reduce((now, next) => accepted(stepPlay(now, next)), play);
/** Nine pairs side by side: pair n is tiles 2n + 1 and 2n + 2. */
const ROW = 'aabbccddeeffgghhii';
const pair = (n, at) => take(at, 2 * n + 1, 2 * n + 2);

describe('picking', () => {
  const play = on('abba cdcd');

  test.each([
    ['the first tile selects it', null, 1, { type: 'select', selected: 1 }],
    ['it again lets it go', 1, 1, { type: 'release', selected: null }],
    ['another kind selects that one', 1, 2, { type: 'select', selected: 2, miss: [1, 2] }],
    ['a linked twin takes the pair', 1, 4, { type: 'take', selected: null, pair: [1, 4] }],
  ])('%s', (_, selected, tile, expected) => {
    expect(pickTile(play, selected, tile)).toEqual(expected);
  });

  test('a twin that does not link is selected, with the reason', () => {
    expect(pickTile(on('ab ba'), 1, 4)).toMatchObject({
      type: 'blocked',
      miss: [1, 4],
      selected: 4,
      why: { reason: 'turns' },
    });
  });

  test('moving on from the tile that a miss left selected is no second miss', () => {
    expect(pickTile(play, 2, 5, true)).toEqual({ type: 'select', selected: 5 });
  });

  test('a tile that has gone cannot be picked, nor taken twice', () => {
    const next = after(play, take(0, 2, 3));
    expect(pickTile(next, null, 2)).toBeNull();
    expect(stepPlay(next, take(1, 2, 3))).toEqual({ refused: 'no-link' });
  });

  test('a tile under ice cannot be taken', () => {
    expect(stepPlay(on('aabb', {}, ['*...']), take(1, 1, 2))).toEqual({ refused: 'no-link' });
  });

  test('a board is judged only after its tiles have fallen', () => {
    expect(after(on('cabc .ba.'), take(0, 1, 4)).status).toBe('dead');
    expect(after(on('abcc cb.a c...', { gravity: ['down'] }), take(0, 3, 4)).status).toBe('open');
  });
});

describe('points', () => {
  test('the combo rises to 5 within 3 s, and falls to 0 after', () => {
    let play = on(ROW);
    const points = [1000, 4000, 4001, 4002, 4003, 4004, 4005, 7006].map((at, n) => {
      const before = play.points;
      play = after(play, pair(n, at));
      return play.points - before;
    });
    expect(points).toEqual([10, 12, 14, 16, 18, 20, 20, 10]);
  });

  test('the streak passes the combo’s cap, outlives a hint, and starts again after 3 s', () => {
    let play = on(ROW);
    const streaks = [1000, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 7007].map((at, n) => {
      if (n === 7) play = after(play, { type: 'hint', at, tiles: [17, 18] });
      play = after(play, pair(n, at));
      return play.streak;
    });
    expect(streaks).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 1]);
    expect(play).toMatchObject({ longestStreak: 8, bestCombo: 5 });
  });

  test('the first pair after a hint scores 5 and ends the combo, also across a shuffle', () => {
    const hinted = after(on(ROW), pair(0, 1), pair(1, 2), { type: 'hint', at: 3, tiles: [17, 18] });
    expect(after(hinted, pair(2, 4))).toMatchObject({ points: 27, combo: 0 });
    expect(after(hinted, pair(2, 4), pair(3, 5)).points).toBe(39);
    const shuffled = after(hinted, { type: 'shuffle', at: 4, board: boardToRows(hinted.board) });
    expect(after(shuffled, pair(2, 5)).points).toBe(27);
  });

  test('a hint costs one, nothing while it shows, and is refused with none left', () => {
    const hint = { type: 'hint', at: 1, tiles: [1, 2] };
    expect(after(on(ROW), hint, hint).hints).toBe(3);
    expect(stepPlay(on(ROW, { hints: 0 }), hint)).toEqual({ refused: 'no-hints' });
  });
});

describe('time', () => {
  test('a pair gives back 3 s, up to the level’s time', () => {
    expect(after(on(ROW), pair(0, 10_000)).deadline).toBe(183_000);
    expect(after(on(ROW), pair(0, 1000)).deadline).toBe(181_000);
  });

  test('at zero the board is lost, and nothing more is taken', () => {
    expect(advancePlay(on(ROW), 179_999).status).toBe('open');
    expect(advancePlay(on(ROW), 180_000)).toMatchObject({ status: 'lost', loss: 'time' });
    expect(stepPlay(on(ROW), pair(0, 180_000))).toEqual({ refused: 'over' });
  });

  test('the clock stands still once the board is cleared', () => {
    const cleared = after(on('aa'), take(5, 1, 2));
    expect(advancePlay(cleared, 1e9)).toBe(cleared);
  });
});

describe('shuffles', () => {
  test.each([
    ['paid', 1, { status: 'open', shuffles: 0, asked: {} }],
    ['free', 0, { status: 'open', shuffles: 0, asked: {} }],
  ])('a %s rescue of a dead board', (rescue, shuffles, expected) => {
    const dead = after(on('cabc .ba.', { rescue, shuffles }), take(5, 1, 4));
    const { status, asked, shuffles: left } = after(dead, { type: 'shuffle', at: 5, ...shuffleOf(dead) });
    expect({ status, asked, shuffles: left }).toEqual(expected);
  });

  test('a dead board with nothing to pay for its rescue is lost', () => {
    expect(after(on('cabc .ba.', { shuffles: 0 }), take(5, 1, 4)).loss).toBe('dead-board');
  });

  test.each([
    ['other kinds', 'aaaa.'],
    ['other cells', 'aa.bb'],
    ['fewer tiles', 'aa...'],
    ['another size', 'aa bb'],
    ['new terrain', 'aabb.', ['....x']],
  ])('a shuffle into %s is refused', (_, picture, terrain) => {
    const shuffle = { type: 'shuffle', at: 1, board: rowsFrom(picture), terrain };
    expect(stepPlay(on('aabb.'), shuffle)).toEqual({ refused: 'bad-shuffle' });
  });

  test('a shuffle may take away a crate, and never stone', () => {
    const play = on('aa..', {}, ['..x#']);
    const into = (terrain) => stepPlay(play, { type: 'shuffle', at: 1, board: rowsFrom('a.a.'), terrain });
    expect(terrainOf(accepted(into(['...#'])).board)).toEqual(['...#']);
    expect(into(['....'])).toEqual({ refused: 'bad-shuffle' });
  });
});

test('undo walks back through any play on terrain under turning gravity, and redo walks forward again', () => {
  const level = {
    ...RULES,
    timeMs: UNLIMITED,
    shuffles: UNLIMITED,
    undo: true,
    rescue: 'free',
    gravity: ['down', 'left'],
  };
  const deal = { layout: ['oo*ooo', 'o#oxoo', 'oooo*o', 'xooo#o'], kinds: 4 };
  const property = fc.property(fc.string(), fc.array(fc.nat(99), { maxLength: 9 }), (seed, choices) => {
    let play = startPlay(readBoard(dealLevel({ ...level, deal }, seed)), level);
    const positionOf = ({ board, gravity, pairs }) => ({ board, gravity, pairs });
    const seen = [positionOf(play)];
    for (const choice of choices) {
      const moves = listMoves(play.board);
      const shuffle = () => ({ type: 'shuffle', at: 1, ...shuffleOf(play, seed) });
      play = after(play, choice < 10 ? shuffle() : take(1, ...pairAt(play, moves[choice % moves.length])));
      if (play.status === 'dead') play = after(play, shuffle());
      seen.push(positionOf(play));
    }
    const walk = (type) =>
      choices.map(() => {
        play = after(play, { type, at: 2 });
        return positionOf(play);
      });
    expect(walk('undo')).toEqual(seen.slice(0, -1).reverse());
    expect(stepPlay(play, { type: 'undo', at: 2 })).toEqual({ refused: 'not-allowed' });
    expect(walk('redo')).toEqual(seen.slice(1));
  });
  fc.assert(property, { numRuns: 60 });
});
