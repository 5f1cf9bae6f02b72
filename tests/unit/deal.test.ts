import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/content/campaign.ts';
import { countKinds } from '../../src/engine/board.ts';
import { rescue } from '../../src/engine/deal.ts';
import { applyMove, boardFromRows, boardToRows, deal, reshuffle } from '../../src/engine/index.ts';
import { GRAVITIES } from '../../src/engine/types.ts';
import released from '../fixtures/cases/released-deals.json';
import { anyGravity, pairedRows } from '../support/boards.ts';
import { referenceClears, tilesOf } from '../support/reference.ts';

const side = fc.integer({ min: 1, max: 11 });

test('every deal is full, evenly spread, and cleared by its solution', () => {
  fc.assert(
    fc.property(side, side, fc.nat(), anyGravity, fc.string(), (rows, cols, anyKinds, gravity, seed) => {
      fc.pre((rows * cols) % 2 === 0);
      const kinds = 1 + (anyKinds % ((rows * cols) / 2));
      const { board, solution } = deal({ rows, cols, kinds, gravity, seed });
      const counts = [...countKinds(board).values()];
      expect(tilesOf(boardToRows(board))).toHaveLength(rows * cols);
      expect(counts).toHaveLength(kinds);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2);
      expect(referenceClears(boardToRows(board), solution, gravity)).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test('the largest board deals too', () => {
  const { board, solution } = deal({ rows: 30, cols: 30, kinds: 450, gravity: 'inward', seed: 'large' });
  expect(referenceClears(boardToRows(board), solution, 'inward')).toBe(true);
});

test('a shuffle keeps the cells and the counts, and is cleared by its solution', () => {
  fc.assert(
    fc.property(pairedRows(7, 9), anyGravity, fc.string(), (rows, gravity, seed) => {
      const { board, solution } = reshuffle(boardFromRows(rows), gravity, seed);
      const after = boardToRows(board);
      expect(tilesOf(after)).toEqual(tilesOf(rows));
      expect(after.flat().sort()).toEqual(rows.flat().sort());
      expect(referenceClears(after, solution, gravity)).toBe(true);
    }),
  );
});

test('a seed decides the deal', () => {
  const dealFrom = (seed) => deal({ ...DIFFICULTIES.easy, gravity: 'down', seed });
  expect(dealFrom('种子')).toEqual(dealFrom('种子'));
  expect(dealFrom('种子1').board).not.toEqual(dealFrom('种子2').board);
});

test.each(Object.entries(DIFFICULTIES))('%s has no more twins side by side than chance gives', (_, size) => {
  const { rows, cols } = size;
  const deals = GRAVITIES.flatMap((gravity) =>
    [1, 2, 3, 4].map((n) => deal({ ...size, gravity, seed: gravity + n })),
  );
  let twins = 0;
  for (const { board } of deals) {
    const lines = boardToRows(board);
    for (const { row, col } of tilesOf(lines)) {
      twins += (lines[row][col] === lines[row][col + 1]) + (lines[row][col] === lines[row + 1]?.[col]);
    }
  }
  const equalPairs = [...countKinds(deals[0].board).values()].reduce(
    (sum, count) => sum + count * (count - 1),
    0,
  );
  const byChance = ((2 * rows * cols - rows - cols) * equalPairs) / (rows * cols * (rows * cols - 1));
  expect(twins / deals.length).toBeLessThan(byChance);
});

// The daily board is dealt from its date, so stored runs of it depend on this.
test.each(released)('a seed gives the plain board that it gave in 0.1.0 ($options.gravity)', (sample) => {
  const { gravity, seed } = sample.options;
  const { board, solution } = deal(sample.options);
  const later = solution.slice(0, 9).reduce((now, move) => applyMove(now, move, gravity), board);
  expect(boardToRows(board)).toEqual(sample.dealt);
  expect(boardToRows(later)).toEqual(sample.afterNinePairs);
  expect(boardToRows(reshuffle(later, gravity, seed).board)).toEqual(sample.shuffled);
  expect(rescue(later, [gravity], seed)).toEqual(reshuffle(later, gravity, seed));
});
