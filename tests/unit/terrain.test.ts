import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAt, countKinds, countTiles, indexOf, layoutBoard } from '../../src/engine/board.ts';
import { rescue } from '../../src/engine/deal.ts';
import { gravityAfter, removePair, settle } from '../../src/engine/gravity.ts';
import {
  applyMove,
  boardFromRows,
  boardToRows,
  deal,
  findLink,
  listMoves,
  reshuffle,
  solve,
  terrainOf,
} from '../../src/engine/index.ts';
import { isLinked, routeLength } from '../../src/engine/link.ts';
import { hasMove } from '../../src/engine/moves.ts';
import { findNearMiss } from '../../src/engine/near-miss.ts';
import { seededRandom } from '../../src/engine/random.ts';
import cases from '../fixtures/cases/terrain.json';
import { anyGravities, anyGravity, asReference, rowsFrom, terrainBoards } from '../support/boards.ts';
import {
  referenceApply,
  referenceClearable,
  referenceClears,
  referenceLink,
  referenceMoves,
  tilesOf,
} from '../support/reference.ts';

const pictured = (tiles, terrain) => boardFromRows(rowsFrom(tiles), terrain.split(' '));
const layoutOf = (board) =>
  terrainOf(board).map((line, row) =>
    line.replace(/\./g, (_, col) => (board.cells[row * board.cols + col] ? 'o' : '.')),
  );

function unlessRefused(make) {
  try {
    return make();
  } catch (error) {
    expect(error.code).toBe('no-proof');
    return null;
  }
}

test.each(cases)('worked case: $name', ({ rows, terrain, gravity, move, after, clearable }) => {
  const board = boardFromRows(rows, terrain);
  expect(solve(board, gravity).status).toBe(clearable ? 'solved' : 'unsolvable');
  if (after) {
    const next = applyMove(board, move, gravity);
    expect({ rows: boardToRows(next), terrain: terrainOf(next) }).toEqual(after);
  } else {
    expect(() => applyMove(board, move, gravity)).toThrow(expect.objectContaining({ code: 'illegal-move' }));
  }
});

test('a board with nothing on the ground has no terrain', () => {
  expect(pictured('aa', '..').terrain).toBeUndefined();
  expect(layoutBoard(['o.o']).terrain).toBeUndefined();
  expect(removePair(pictured('aa.', '..x'), 0, 1, 'none').terrain).toBeUndefined();
  expect(terrainOf(boardFromRows(rowsFrom('ab ba')))).toEqual(['..', '..']);
});

test('a tile taken from under ice takes its ice along, and settling breaks nothing', () => {
  expect(terrainOf(removePair(pictured('a..a', '*.#.'), 0, 3, 'none'))).toEqual(['..#.']);
  expect(settle(pictured('.a..b.a.b', '..x...*..'), 'left')).toEqual(pictured('a..b..ab.', '..x...*..'));
});

test('a list of gravities goes round and round', () => {
  expect(gravityAfter('down', 7)).toEqual(['down']);
  expect(gravityAfter(['down', 'left', 'none'], 4)).toEqual(['left', 'none', 'down']);
});

test('links and moves agree with the reference', () => {
  fc.assert(
    fc.property(terrainBoards(5, 6), (board) => {
      const rows = asReference(board);
      const moves = referenceMoves(rows);
      expect(new Set(listMoves(board))).toEqual(new Set(moves));
      expect(hasMove(board)).toBe(moves.length > 0);
      const first = Math.max(0, board.cells.findIndex(Boolean));
      for (const second of board.cells.keys()) {
        const ends = [cellAt(board, first), cellAt(board, second)];
        const link = findLink(board, ...ends);
        const expected = referenceLink(rows, ...ends);
        expect(link && { segments: link.length - 1, length: routeLength(link) }).toEqual(expected);
        expect(isLinked(board, first, second)).toBe(expected !== null);
      }
    }),
  );
});

test('breaking, thawing and sliding agree with the reference, on tile identities too', () => {
  fc.assert(
    fc.property(terrainBoards(7, 8), anyGravity, fc.nat(), (board, gravity, nth) => {
      const moves = listMoves(board);
      fc.pre(moves.length > 0);
      const move = moves[nth % moves.length];
      const tiles = { ...board, cells: board.cells.map((kind, index) => kind && index + 1) };
      Object.freeze(tiles.terrain);
      const after = removePair(tiles, indexOf(board, move[0]), indexOf(board, move[1]), gravity);
      expect(asReference(after)).toEqual(referenceApply(asReference(tiles), move, gravity));
    }),
    { numRuns: 500 },
  );
});

test('a near miss blames only what is there', () => {
  fc.assert(
    fc.property(terrainBoards(6, 6), (board) => {
      const rows = asReference(board);
      const [a, ...others] = tilesOf(rows);
      for (const b of others.filter((b) => Math.abs(rows[b.row][b.col]) === Math.abs(rows[a.row][a.col]))) {
        if (referenceLink(rows, a, b)) continue;
        const { reason, faults } = findNearMiss(board, a, b);
        expect(faults.length).toBeGreaterThan(0);
        for (const { row, col } of faults) expect(Boolean(rows[row]?.[col])).toBe(reason === 'blocked');
      }
    }),
  );
  const walledIn = pictured('.... .a.a ....', '###. #.x. ###.');
  expect(findNearMiss(walledIn, { row: 1, col: 1 }, { row: 1, col: 3 }).faults).toEqual([{ row: 1, col: 2 }]);
});

test('the solver agrees with an exhaustive search, and says no more than its budget proves', () => {
  const answers = new Set();
  fc.assert(
    fc.property(terrainBoards(4, 5), anyGravities, fc.nat(12), (board, gravities, maxNodes) => {
      const truth = referenceClearable(asReference(board), gravities) ? 'solved' : 'unsolvable';
      const result = solve(board, gravities);
      expect(result.status).toBe(truth);
      if (truth === 'solved') expect(referenceClears(asReference(board), result.moves, gravities)).toBe(true);
      const hurried = solve(board, gravities, { maxNodes }).status;
      expect([truth, 'unknown']).toContain(hurried);
      answers.add(hurried);
    }),
    { numRuns: 2000 },
  );
  expect(answers.size).toBe(3);
});

describe('dealing', () => {
  test('a deal or shuffle keeps the cells and terrain and is cleared by its solution, or is refused', () => {
    let proved = 0;
    fc.assert(
      fc.property(terrainBoards(7, 8), anyGravities, fc.string(), (before, gravity, seed) => {
        fc.pre(countTiles(before) > 0);
        const layout = layoutOf(before);
        for (const make of [
          () => deal({ layout, kinds: countKinds(before).size, gravity, seed }),
          () => reshuffle(before, gravity, seed),
        ]) {
          const made = unlessRefused(make);
          if (!made) {
            // The board's own kinds must not be a proof that the dealer missed.
            expect(solve(before, gravity, { maxNodes: 500 }).status).not.toBe('solved');
            continue;
          }
          expect(layoutOf(made.board)).toEqual(layout);
          expect([...countKinds(made.board).values()].sort()).toEqual(
            [...countKinds(before).values()].sort(),
          );
          expect(referenceClears(asReference(made.board), made.solution, gravity)).toBe(true);
          proved++;
        }
      }),
    );
    expect(proved).toBeGreaterThan(200);
  });

  test('ice in the corners deals under falling tiles, which strand it in most blind plays', () => {
    const layout = ['**oooo**', '*oooooo*', ...new Array(8).fill('oooooooo'), '*oooooo*', '**oooo**'];
    for (const gravity of ['down', 'gather-vertical', ['down', 'left']]) {
      for (let seed = 0; seed < 20; seed++) {
        const { board, solution } = deal({ layout, kinds: 24, gravity, seed: String(seed) });
        expect(referenceClears(asReference(board), solution, gravity)).toBe(true);
      }
    }
  });
});

describe('rescue', () => {
  test('clears wherever play has ended up, and keeps the tiles and the stone', () => {
    let loosened = 0;
    const stoneOf = (board) => terrainOf(board).join().replace(/[x*]/g, '.');
    fc.assert(
      fc.property(terrainBoards(7, 8), anyGravities, fc.string(), (start, gravities, seed) => {
        const random = seededRandom(seed);
        let board = start;
        let taken = 0;
        for (let moves = listMoves(board); moves.length > 0; moves = listMoves(board)) {
          board = applyMove(board, moves[random(moves.length)], gravityAfter(gravities, taken++)[0]);
        }
        fc.pre(taken > 0);
        const now = gravityAfter(gravities, taken);
        const rescued = rescue(board, now, seed);
        expect(referenceClears(asReference(rescued.board), rescued.solution, now)).toBe(true);
        expect(countKinds(rescued.board)).toEqual(countKinds(board));
        expect(stoneOf(rescued.board)).toBe(stoneOf(board));
        if (String(layoutOf(rescued.board)) === String(layoutOf(board))) return;
        expect(() => reshuffle(board, now, seed)).toThrow(expect.objectContaining({ code: 'no-proof' }));
        loosened++;
      }),
    );
    expect(loosened).toBeGreaterThan(20);
  });

  test.each([
    ['thaws one tile', 'x.o.*.x', 1],
    ['thaws two tiles, and leaves the rest to them', '******', 2],
    ['takes away one crate', '###x #oxo ###x', 1],
    ['moves one tile out of the stone', '###x. #o#.o ###x.', 2],
  ])('%s', (_, picture, mostCellsChanged) => {
    const before = picture.split(' ');
    for (let seed = 0; seed < 10; seed++) {
      const after = layoutOf(rescue(layoutBoard(before), 'none', String(seed)).board).join('');
      const changed = [...before.join('')].filter((mark, index) => mark !== after[index]);
      expect(changed.length).toBeLessThanOrEqual(mostCellsChanged);
    }
  });

  test('names the error where stone leaves no room', () => {
    expect(() => rescue(layoutBoard(['####', '#o#o', '####']), 'none', 's')).toThrow(
      expect.objectContaining({ code: 'no-proof' }),
    );
  });
});
