import { expect, test } from 'vitest';
import { layoutOf } from '../../src/content/shapes.ts';
import { SIZES } from '../../src/content/sizes.ts';
import { countTiles } from '../../src/engine/board.ts';
import { applyMove } from '../../src/engine/index.ts';
import { GRAVITIES } from '../../src/engine/types.ts';
import { dealLayout } from '../../src/game/dealing.ts';
import { HEAD_STARTS, headStartToOffer, withHeadStart } from '../../src/game/head-start.ts';

test.each(Object.entries(SIZES))(
  'on %s, a head start takes its share, and the rest of the proof clears what is left',
  (id, size) => {
    for (const gravity of GRAVITIES) {
      const deal = dealLayout(layoutOf('rectangle', size), gravity, id);
      const pairs = (size.rows * size.cols) / 2;
      for (const share of HEAD_STARTS) {
        const [board, taken] = [withHeadStart(deal, [gravity], share), Math.floor(pairs * share)];
        expect(countTiles(board)).toBe(2 * (pairs - taken));
        const end = deal.solution.slice(taken).reduce((left, move) => applyMove(left, move, gravity), board);
        expect(countTiles(end)).toBe(0);
      }
    }
  },
);

test('a head start is offered only after a one-sided race, and is greater than the last', () => {
  expect([0.1, 0.35, 0.8].map((undone) => headStartToOffer(0, undone))).toEqual([null, 0.25, 0.5]);
  expect([headStartToOffer(0.25, 0.35), headStartToOffer(0.5, 0.9)]).toEqual([0.5, null]);
});
