import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardFromRows, findLink, listMoves } from '../../src/engine/index.ts';
import { routeLength } from '../../src/engine/link.ts';
import { findNearMiss } from '../../src/engine/near-miss.ts';
import cases from '../fixtures/cases/links.json';
import { anyRows, rowsFrom } from '../support/boards.ts';
import { referenceLink, referenceMoves, tilesOf } from '../support/reference.ts';

const measure = (link) => link && { segments: link.length - 1, length: routeLength(link) };
const asText = (moves) =>
  moves
    .map((move) =>
      move
        .map(({ row, col }) => `${row},${col}`)
        .sort()
        .join(' '),
    )
    .sort();

/** The tiles that a route runs over, between its ends. Its segments must be straight. */
function tilesUnder(rows, route) {
  const between = (value, one, other) => value >= Math.min(one, other) && value <= Math.max(one, other);
  for (let i = 1; i < route.length; i++) {
    expect((route[i].row === route[i - 1].row) !== (route[i].col === route[i - 1].col)).toBe(true);
  }
  const isEnd = (tile) =>
    [route[0], route.at(-1)].some((end) => end.row === tile.row && end.col === tile.col);
  return tilesOf(rows).filter(
    (tile) =>
      !isEnd(tile) &&
      route
        .slice(1)
        .some((to, i) => between(tile.row, route[i].row, to.row) && between(tile.col, route[i].col, to.col)),
  );
}

describe('findLink', () => {
  test.each(cases)('worked case %#', ({ rows, a, b, link }) => {
    expect(measure(findLink(boardFromRows(rows), a, b))).toEqual(link);
  });

  test('is the best link, runs over no tile, and is the same from either end', () => {
    fc.assert(
      fc.property(anyRows(5, 6), (rows) => {
        const board = boardFromRows(rows);
        const [a, ...others] = tilesOf(rows).reverse();
        for (const b of others) {
          const link = findLink(board, a, b);
          expect(measure(link)).toEqual(referenceLink(rows, a, b));
          expect(findLink(board, b, a)?.reverse() ?? null).toEqual(link);
          if (link) expect([link[0], link.at(-1), tilesUnder(rows, link)]).toEqual([a, b, []]);
        }
      }),
    );
  });

  test('uses the far ring of the largest board', () => {
    const rows = Array.from({ length: 30 }, () => new Array(30).fill(1));
    const board = boardFromRows(rows);
    expect(findLink(board, { row: 29, col: 0 }, { row: 29, col: 29 })[1]).toEqual({ row: 30, col: 0 });
    expect(findLink(board, { row: 0, col: 29 }, { row: 29, col: 29 })[1]).toEqual({ row: 0, col: 30 });
    expect(findLink(board, { row: 0, col: 0 }, { row: 29, col: 29 })).toBeNull();
  });

  test.each([
    ['a tile and itself', { row: 0, col: 0 }],
    ['an empty cell', { row: 1, col: 1 }],
    ['a cell past the edge, which must not wrap', { row: 0, col: 2 }],
    ['a fraction', { row: 0.5, col: 0 }],
  ])('finds none for %s', (_, other) => {
    expect(findLink(boardFromRows(rowsFrom('ab a.')), { row: 0, col: 0 }, other)).toBeNull();
  });
});

test.each([
  [7, 8],
  [2, 30],
  [30, 2],
])('listMoves gives every legal move once, up to %i×%i', (height, width) => {
  fc.assert(
    fc.property(anyRows(height, width), (rows) => {
      expect(asText(listMoves(boardFromRows(rows)))).toEqual(asText(referenceMoves(rows)));
    }),
  );
});

describe('findNearMiss', () => {
  test('marks the tile in the way', () => {
    const board = boardFromRows(rowsFrom('bbbbb babab bbbbb'));
    expect(findNearMiss(board, { row: 1, col: 1 }, { row: 1, col: 3 })).toMatchObject({
      reason: 'blocked',
      faults: [{ row: 1, col: 2 }],
    });
  });

  test('marks the turn too many', () => {
    const miss = findNearMiss(boardFromRows(rowsFrom('abb bbb bba')), { row: 0, col: 0 }, { row: 2, col: 2 });
    expect(miss.reason).toBe('turns');
    expect(miss.faults).toEqual([miss.route[3]]);
  });

  test('always names a true fault', () => {
    fc.assert(
      fc.property(anyRows(6, 6), (rows) => {
        const [a, ...others] = tilesOf(rows);
        for (const b of others.filter((b) => rows[b.row][b.col] === rows[a.row][a.col])) {
          if (referenceLink(rows, a, b)) continue;
          const { reason, route, faults } = findNearMiss(boardFromRows(rows), a, b);
          expect([route[0], route.at(-1)]).toEqual([a, b]);
          expect(faults.length).toBeGreaterThan(0);
          expect(route.length > 4).toBe(reason === 'turns');
          expect(tilesUnder(rows, route)).toHaveLength(reason === 'turns' ? 0 : faults.length);
        }
      }),
    );
  });
});
