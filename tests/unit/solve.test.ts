import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyMove, boardFromRows, boardToRows, deal, solve } from '../../src/engine/index.ts';
import { GRAVITIES } from '../../src/engine/types.ts';
import { advise } from '../../src/game/advice.ts';
import cases from '../fixtures/cases/solving.json';
import { anyGravity, pairedRows, rowsFrom } from '../support/boards.ts';
import { referenceClearable, referenceClears } from '../support/reference.ts';

test.each(cases)(
  'worked case %# ($gravity), solved and hinted',
  ({ rows, gravity, clearable, losingMoves }) => {
    const board = boardFromRows(rows);
    const result = solve(board, gravity);
    expect(result.status).toBe(clearable ? 'solved' : 'unsolvable');
    const { move, doomed } = advise(board, gravity);
    expect(doomed).toBe(!clearable);
    if (!clearable) return;
    expect(referenceClears(rows, result.moves, gravity)).toBe(true);
    expect(losingMoves).not.toContainEqual(move);
    expect(solve(applyMove(board, move, gravity), gravity).status).toBe('solved');
  },
);

test('agrees with an exhaustive search, and says no more than its budget proves', () => {
  const answers = new Set();
  fc.assert(
    fc.property(pairedRows(4, 5), anyGravity, fc.nat(12), (rows, gravity, maxNodes) => {
      const truth = referenceClearable(rows, gravity) ? 'solved' : 'unsolvable';
      const result = solve(boardFromRows(rows), gravity);
      expect(result.status).toBe(truth);
      if (truth === 'solved') expect(referenceClears(rows, result.moves, gravity)).toBe(true);
      const hurried = solve(boardFromRows(rows), gravity, { maxNodes }).status;
      expect([truth, 'unknown']).toContain(hurried);
      answers.add(hurried);
    }),
    { numRuns: 600 },
  );
  expect(answers.size).toBe(3);
});

test('an empty board is solved, and an odd count never is', () => {
  expect(solve(boardFromRows([[0]]), 'down')).toEqual({ status: 'solved', moves: [] });
  expect(solve(boardFromRows(rowsFrom('aaa')), 'none')).toEqual({ status: 'unsolvable' });
});

test.each(GRAVITIES)('solves at least 99 of 100 9×16 deals under %s', (gravity) => {
  let solved = 0;
  for (let seed = 0; seed < 100; seed++) {
    const { board } = deal({ rows: 9, cols: 16, kinds: 36, gravity, seed: String(seed) });
    const result = solve(board, gravity);
    if (result.status === 'unknown') continue;
    const end = result.moves.reduce((now, move) => applyMove(now, move, gravity), board);
    expect(boardToRows(end).flat().some(Boolean)).toBe(false);
    solved++;
  }
  expect(solved).toBeGreaterThanOrEqual(99);
});
