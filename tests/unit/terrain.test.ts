import { expect, test } from 'vitest';
import { applyMove, boardFromRows, boardToRows, solve, terrainOf } from '../../src/engine/index.ts';
import cases from '../fixtures/cases/terrain.json';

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
