import fc from 'fast-check';
import { boardFromRows, boardToRows, terrainOf } from '../../src/engine/board.ts';
import { GRAVITIES } from '../../src/engine/types.ts';
import { withTerrain } from './reference.ts';

fc.configureGlobal({ seed: 20261225, numRuns: 200 });

export const anyGravity = fc.constantFrom(...GRAVITIES);
/** One gravity or a turning list. Often nothing moves, or nothing at first, as the solver has a shortcut for that. */
export const anyGravities = fc.oneof(
  anyGravity,
  fc.constant('none'),
  fc.array(fc.oneof(anyGravity, fc.constant('none')), { minLength: 1, maxLength: 4 }),
);

function chunk(cells, cols) {
  return Array.from({ length: cells.length / cols }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

function sized(maxRows, maxCols, cellsFor) {
  return fc
    .tuple(fc.integer({ min: 1, max: maxRows }), fc.integer({ min: 1, max: maxCols }))
    .chain(([rows, cols]) => cellsFor(rows * cols).map((cells) => chunk(cells, cols)));
}

/** Any rows of a few kinds, with gaps, settled or not. */
export function anyRows(maxRows, maxCols) {
  return sized(maxRows, maxCols, (count) =>
    fc.array(fc.constantFrom(0, 0, 1, 2, 3), { minLength: count, maxLength: count }),
  );
}

/** Nearly full rows that hold an even number of each kind. */
export function pairedRows(maxRows, maxCols) {
  return sized(maxRows, maxCols, (count) =>
    fc.tuple(fc.integer({ min: 0, max: 1 }), fc.integer({ min: 2, max: 9 })).chain(([missing, kinds]) => {
      const tiles = 2 * (Math.floor(count / 2) - missing);
      const cells = Array.from({ length: count }, (_, i) =>
        i < tiles ? (Math.floor(i / 2) % kinds) + 1 : 0,
      );
      return fc.shuffledSubarray(cells, { minLength: count });
    }),
  );
}

/** A board with ice on some tiles, and stone and crates in some gaps. Each kind's count is even. */
export function terrainBoards(maxRows, maxCols) {
  const anyMark = fc.constantFrom(...'ooooooo**xx#.');
  return sized(maxRows, maxCols, (count) => fc.array(anyMark, { minLength: count, maxLength: count })).chain(
    (lines) => {
      const marks = lines.flat();
      const places = [...marks.keys()].filter((index) => 'o*'.includes(marks[index]));
      if (places.length % 2) marks[places.pop()] = '.';
      const terrain = chunk(marks, lines[0].length).map((line) => line.join('').replaceAll('o', '.'));
      return fc
        .tuple(fc.shuffledSubarray(places, { minLength: places.length }), fc.integer({ min: 1, max: 6 }))
        .map(([order, kinds]) => {
          const cells = marks.map(() => 0);
          for (const [nth, index] of order.entries()) cells[index] = 1 + ((nth >> 1) % kinds);
          return boardFromRows(chunk(cells, lines[0].length), terrain);
        });
    },
  );
}

/** A board as the reference takes it. */
export function asReference(board) {
  return withTerrain(boardToRows(board), terrainOf(board));
}

/** Rows from a picture such as 'ab. .ba', where letters are kinds and dots are empty. */
export function rowsFrom(picture) {
  return picture
    .trim()
    .split(/\s+/)
    .map((line) => [...line].map((letter) => (letter === '.' ? 0 : letter.charCodeAt(0) - 96)));
}
