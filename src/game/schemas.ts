// The pieces from which the schemas of modes, records and messages are built.
import * as v from 'valibot';
import { MAX_KIND, MAX_SIDE } from '../engine/board.ts';
import { GRAVITIES } from '../engine/types.ts';
import type { SoloAction } from './play.ts';

const MAX_GRAVITIES = 12;

export function wholeNumber(most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
}

export function listOf<T>(
  item: v.GenericSchema<unknown, T>,
  most: number,
  least = 0,
): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
}

const rowsSchema = v.pipe(
  listOf(listOf(wholeNumber(MAX_KIND), MAX_SIDE, 1), MAX_SIDE, 1),
  v.check((rows) => rows.every((row) => row.length === rows[0].length)),
);

export const boardEntries = { board: rowsSchema, terrain: v.optional(listOf(v.string(), MAX_SIDE)) };
export const pairSchema = v.strictTuple([wholeNumber(), wholeNumber()]);
export const gravitySchema = v.picklist(GRAVITIES);
export const gravityListSchema = listOf(gravitySchema, MAX_GRAVITIES, 1);

const at = wholeNumber();

export const soloActionSchema: v.GenericSchema<unknown, SoloAction> = v.variant('type', [
  v.object({ type: v.literal('take'), at, tiles: pairSchema }),
  v.object({ type: v.literal('miss'), at, tiles: pairSchema }),
  v.object({ type: v.literal('hint'), at, tiles: pairSchema }),
  v.object({ type: v.literal('shuffle'), at, ...boardEntries }),
  v.object({ type: v.picklist(['undo', 'redo', 'give-up']), at }),
]);
