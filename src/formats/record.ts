// The schemas of solo records, and the parts that a match's share.
import * as v from 'valibot';
import { DIFFICULTY_IDS } from '../content/campaign.ts';
import { LEVEL_COUNT } from '../content/journey/level.ts';
import type { WrittenBoard } from '../content/level.ts';
import { MAX_KIND, MAX_SIDE } from '../engine/board.ts';
import { GRAVITIES } from '../engine/types.ts';
import { readBoard } from '../game/dealing.ts';
import type { OptionsByMode, SoloRecord } from '../game/modes/index.ts';
import type { SoloAction } from '../game/play.ts';
import { type Log, MAX_ACTIONS, RECORD_VERSION } from '../game/record.ts';
import { deckPlanSchema } from './deck-plan.ts';

const MAX_LOGS = 250;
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
export const levelNumberSchema = v.pipe(wholeNumber(LEVEL_COUNT), v.minValue(1));
export const gravitySchema = v.picklist(GRAVITIES);

/** The engine says whether terrain and tiles go together. */
function terrainFits(written: object): boolean {
  try {
    return !('terrain' in written) || Boolean(readBoard(written as WrittenBoard));
  } catch {
    return false;
  }
}

export function logsSchema<Action extends object>(
  action: v.GenericSchema<unknown, Action>,
  most: number,
): v.GenericSchema<unknown, Log<Action>[]> {
  const entries = {
    upright: v.optional(v.boolean()),
    actions: listOf(action, MAX_ACTIONS),
    elapsed: wholeNumber(),
  };
  const log = v.pipe(
    v.object({ ...boardEntries, ...entries }),
    v.check((read) => terrainFits(read) && read.actions.every(terrainFits)),
  );
  return listOf(log, most, 1);
}

const at = wholeNumber();

const actionSchema: v.GenericSchema<unknown, SoloAction> = v.variant('type', [
  v.object({ type: v.literal('take'), at, tiles: pairSchema }),
  v.object({ type: v.literal('miss'), at, tiles: pairSchema }),
  v.object({ type: v.literal('hint'), at, tiles: pairSchema }),
  v.object({ type: v.literal('shuffle'), at, ...boardEntries }),
  v.object({ type: v.picklist(['undo', 'redo', 'give-up']), at }),
]);

export const soloLogsSchema = logsSchema(actionSchema, MAX_LOGS);

const OPTIONS: { [Mode in keyof OptionsByMode]: v.GenericSchema<unknown, OptionsByMode[Mode]> } = {
  campaign: v.object({ difficulty: v.picklist(DIFFICULTY_IDS) }),
  journey: v.object({
    level: levelNumberSchema,
    gravity: listOf(gravitySchema, MAX_GRAVITIES, 1),
    parMs: wholeNumber(),
    timeMs: v.optional(wholeNumber()),
    puzzle: v.optional(v.literal(true)),
  }),
  deck: deckPlanSchema,
  board: v.object({
    gravity: v.union([gravitySchema, listOf(gravitySchema, MAX_GRAVITIES, 1)]),
    timeMs: v.optional(wholeNumber()),
    hints: v.optional(wholeNumber()),
    ghost: v.optional(listOf(actionSchema, MAX_ACTIONS)),
    day: v.optional(v.pipe(v.string(), v.isoDate())),
  }),
};

function recordSchema<Mode extends keyof OptionsByMode>(mode: Mode) {
  return v.object({
    version: v.literal(RECORD_VERSION),
    mode: v.literal(mode),
    options: OPTIONS[mode],
    logs: soloLogsSchema,
  });
}

export const boardRecordSchema = recordSchema('board') as v.GenericSchema<unknown, SoloRecord<'board'>>;
export const soloRecordSchema = v.variant(
  'mode',
  (Object.keys(OPTIONS) as (keyof OptionsByMode)[]).map(recordSchema),
) as v.GenericSchema<unknown, SoloRecord>;
