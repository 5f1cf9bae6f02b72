// Free play's form, which is kept, and the game that it yields.
import * as v from 'valibot';
import { chooseShape, layoutOf, SHAPE_IDS } from '../../../content/shapes.ts';
import { TERRAIN_MARKS } from '../../../engine/terrain-table.ts';
import { dealLevel } from '../../../game/dealing.ts';
import { type Game, resumeGame } from '../../../game/game.ts';
import { boardRecord } from '../../../game/modes/board.ts';
import { timeFor } from '../../../game/modes/free.ts';
import { newLog } from '../../../game/record.ts';
import { withTerrain } from '../../../game/scatter-terrain.ts';
import { gravitySchema, wholeNumber } from '../../../game/schemas.ts';
import { portrait } from '../../board/view.ts';
import { randomId } from '../../storage/random-id.ts';
import { readStored, writeStored } from '../../storage/store.ts';
import { playableSize } from './sizes.ts';

const KEY = 'free-setup';

const setupSchema = v.object({
  version: v.literal(1),
  shape: v.picklist(['rectangle', 'random', ...SHAPE_IDS]),
  /** The rows and columns are those of a wide screen. An upright screen swaps them. */
  rows: wholeNumber(),
  cols: wholeNumber(),
  gravity: gravitySchema,
  timed: v.boolean(),
  terrain: v.optional(v.array(v.picklist(TERRAIN_MARKS)), []),
});

type Setup = v.InferOutput<typeof setupSchema>;

export function freeSetup(): Setup {
  return (
    readStored(KEY, setupSchema) ?? {
      version: 1,
      rows: 6,
      cols: 8,
      shape: 'rectangle',
      gravity: 'none',
      timed: false,
      terrain: [],
    }
  );
}

export function changeSetup(change: Partial<Setup>): void {
  writeStored(KEY, { ...freeSetup(), ...change });
}

export function dealFreeGame(): Game {
  const setup = freeSetup();
  const shape = chooseShape(setup.shape, randomId());
  const gravity = shape === 'rectangle' ? setup.gravity : 'none';
  const deal = withTerrain(layoutOf(shape, playableSize(setup), portrait.value), setup.terrain, randomId());
  const board = dealLevel({ deal, gravity: [gravity] }, randomId());
  return resumeGame(
    boardRecord({ gravity, ...(setup.timed && { timeMs: timeFor(board) }) }, newLog(board, portrait.value)),
  );
}
