import fc from 'fast-check';
import { GRAVITIES } from '../../src/engine/types.ts';

fc.configureGlobal({ seed: 20261225, numRuns: 200 });

export const anyGravity = fc.constantFrom(...GRAVITIES);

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

/** Rows from a picture such as 'ab. .ba', where letters are kinds and dots are empty. */
export function rowsFrom(picture) {
  return picture
    .trim()
    .split(/\s+/)
    .map((line) => [...line].map((letter) => (letter === '.' ? 0 : letter.charCodeAt(0) - 96)));
}
