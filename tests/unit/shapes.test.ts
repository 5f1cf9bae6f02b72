import { expect, test } from 'vitest';
import { countKinds, countTiles } from '../../src/engine/board.ts';
import { boardToRows, solve } from '../../src/engine/index.ts';
import { dealShape } from '../../src/game/dealing.ts';
import { SHAPE_PICTURES } from '../../src/game/shape-pictures.ts';
import { rectangle, SHAPE_IDS, shapeOf } from '../../src/game/shapes.ts';
import { ITEM_KINDS } from '../../src/game/versus/items.ts';

test('there are at least 16 shapes, all different', () => {
  expect(new Set(Object.values(SHAPE_PICTURES)).size).toBe(SHAPE_IDS.length);
  expect(SHAPE_IDS.length).toBeGreaterThanOrEqual(16);
});

test.each(SHAPE_IDS)(
  '%s is a tight picture of at most 11×19, and is dealt clearable in its own cells',
  (id) => {
    expect(SHAPE_PICTURES[id]).toMatch(/^[#.\s]+$/);
    const shape = shapeOf(id);
    const rows = boardToRows(shape);
    const edges = [rows[0], rows.at(-1), rows.map((row) => row[0]), rows.map((row) => row.at(-1))];
    expect(edges.every((edge) => edge.includes(1)) && shape.rows <= 11 && shape.cols <= 19).toBe(true);
    expect(countTiles(shape)).toBeGreaterThanOrEqual(60);
    const board = dealShape(shape, 'none', id, ITEM_KINDS);
    expect(board.cells.map(Math.sign)).toEqual(shape.cells);
    expect(solve(board, 'none').status).toBe('solved');
  },
);

test.each([
  [4, 4, 4],
  [7, 12, 21],
  [16, 30, 42],
])('%i×%i has %i kinds', (rows, cols, kinds) => {
  expect(countKinds(dealShape(rectangle(rows, cols), 'down', 's')).size).toBe(kinds);
});
