import { expect, test } from 'vitest';
import { layoutOf, SHAPE_IDS } from '../../src/content/shapes.ts';
import { countKinds, layoutBoard } from '../../src/engine/board.ts';
import { solve } from '../../src/engine/index.ts';
import { dealLevel, readBoard } from '../../src/game/dealing.ts';
import { ITEM_KINDS } from '../../src/game/match/items.ts';

const dealt = (deal) => readBoard(dealLevel({ deal, gravity: ['none'] }, 's'));

test.each(SHAPE_IDS)('%s is dealt clearable in its own cells, and stands on an upright phone', (id) => {
  for (const upright of [false, true]) {
    const deal = layoutOf(id, {}, upright, ITEM_KINDS);
    const board = dealt(deal);
    expect(board.cells.map(Math.sign)).toEqual(layoutBoard(deal.layout).cells);
    expect(solve(board, 'none').status).toBe('solved');
    // 13 columns are 28 px each on a phone.
    if (upright) expect(board.cols).toBeLessThanOrEqual(13);
  }
});

test.each([
  [4, 4, 4],
  [7, 12, 21],
  [16, 30, 42],
])('%i×%i has %i kinds', (rows, cols, kinds) => {
  expect(countKinds(dealt(layoutOf('rectangle', { rows, cols }))).size).toBe(kinds);
});
