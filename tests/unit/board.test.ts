import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as engine from '../../src/engine/index.ts';
import cases from '../fixtures/cases/gravity.json';
import { anyGravity, anyRows, rowsFrom } from '../support/boards.ts';
import { referenceApply } from '../support/reference.ts';

const { applyMove, boardFromRows, boardToRows, deal, findLink, listMoves, reshuffle, solve } = engine;

describe('applyMove', () => {
  test.each(cases)('worked case %# ($gravity)', ({ rows, move, gravity, after }) => {
    expect(boardToRows(applyMove(boardFromRows(rows), move, gravity))).toEqual(after);
  });

  test('packs tiles fully and keeps their order, under every gravity', () => {
    fc.assert(
      fc.property(anyRows(7, 8), anyGravity, (plain, gravity) => {
        const [move] = listMoves(boardFromRows(plain));
        fc.pre(move !== undefined);
        // Every other tile gets a kind of its own, so that any change of order shows.
        const rows = plain.map((line, row) => line.map((kind, col) => kind && 2 + row * 8 + col));
        for (const { row, col } of move) rows[row][col] = 1;
        expect(boardToRows(applyMove(boardFromRows(rows), move, gravity))).toEqual(
          referenceApply(rows, move, gravity),
        );
      }),
      { numRuns: 600 },
    );
  });
});

const crossed = boardFromRows(rowsFrom('ab ba'));
const options = { rows: 2, cols: 2, kinds: 2, gravity: 'none', seed: 's' };

test.each([
  ['bad-size', () => boardFromRows([])],
  ['bad-size', () => boardFromRows([[]])],
  ['bad-size', () => boardFromRows(null)],
  ['bad-size', () => boardFromRows([new Array(31).fill(1)])],
  ['ragged-rows', () => boardFromRows([[1, 1], [1]])],
  ['bad-kind', () => boardFromRows([[1000]])],
  ['bad-kind', () => boardFromRows([[-1]])],
  ['bad-kind', () => boardFromRows([[1.5]])],
  ['bad-kind', () => boardFromRows([['1']])],
  ['bad-kind', () => boardFromRows([new Array(2)])],
  [
    'illegal-move',
    () =>
      applyMove(
        crossed,
        [
          { row: 0, col: 0 },
          { row: 1, col: 1 },
        ],
        'none',
      ),
  ],
  ['illegal-move', () => applyMove(crossed, [], 'none')],
  ['bad-gravity', () => solve(crossed, 'sideways')],
  ['bad-gravity', () => solve(crossed, [])],
  ['bad-gravity', () => reshuffle(crossed, ['down', 'sideways'], 's')],
  ['bad-gravity', () => deal({ ...options, gravity: undefined })],
  ['bad-terrain', () => boardFromRows([[1, 0]], '..')],
  ['bad-terrain', () => boardFromRows([[1, 0]], ['.'])],
  ['bad-terrain', () => boardFromRows([[1, 0]], ['..', '..'])],
  ['bad-terrain', () => boardFromRows([[1, 0]], [['.', '.']])],
  ['bad-terrain', () => boardFromRows([[1, 0]], ['#.'])],
  ['bad-terrain', () => boardFromRows([[1, 0]], ['.*'])],
  ['bad-terrain', () => deal({ ...options, layout: ['oo', 'O0'] })],
  ['bad-size', () => deal({ ...options, layout: 'oooo' })],
  ['bad-size', () => deal({ ...options, layout: [] })],
  ['ragged-rows', () => deal({ ...options, layout: ['ooo', 'o'] })],
  ['odd-cells', () => deal({ ...options, layout: ['oo*', 'oo#'] })],
  ['no-proof', () => deal({ ...options, layout: ['oo.**'] })],
  ['bad-budget', () => solve(crossed, 'none', { maxNodes: -1 })],
  ['bad-size', () => deal({ ...options, rows: 1e9 })],
  ['odd-cells', () => deal({ ...options, rows: 3, cols: 3 })],
  ['too-many-kinds', () => deal({ ...options, kinds: 3 })],
  ['bad-kind', () => deal({ ...options, kinds: 0 })],
  ['bad-seed', () => deal({ ...options, seed: 7 })],
  ['odd-kind-count', () => reshuffle(boardFromRows(rowsFrom('aab')), 'none', 's')],
])('names the error %s (%#)', (code, call) => {
  expect(call).toThrow(expect.objectContaining({ name: 'EngineError', code }));
});

test('no function changes its arguments, or shares them with its result', () => {
  const rows = rowsFrom('abba cddc');
  const board = boardFromRows(rows);
  rows[0][0] = 9;
  boardToRows(board)[0][1] = 9;
  Object.freeze(Object.freeze(board).cells);
  const move = Object.freeze(listMoves(board)[0].map(Object.freeze));
  expect(findLink(board, ...move)[0]).not.toBe(move[0]);
  applyMove(board, move, 'inward');
  reshuffle(board, 'down', 's');
  solve(board, 'left');
  expect(boardToRows(board)).toEqual(rowsFrom('abba cddc'));
});

test('exports only what is promised', () => {
  expect(Object.keys(engine).sort().join(' ')).toBe(
    'applyMove boardFromRows boardToRows deal findLink listMoves reshuffle solve terrainOf',
  );
});
