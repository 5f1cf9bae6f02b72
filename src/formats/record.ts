// The schemas of solo records, and of the logs that a match's record has too.
import * as v from 'valibot';
import type { WrittenBoard } from '../content/level.ts';
import { readBoard } from '../game/dealing.ts';
import type { BoardRecord } from '../game/modes/board.ts';
import { modeOf, RECORDED_MODES, type SoloRecord } from '../game/modes/index.ts';
import { type Log, MAX_ACTIONS, RECORD_VERSION } from '../game/record.ts';
import { boardEntries, listOf, soloActionSchema, wholeNumber } from '../game/schemas.ts';

const MAX_LOGS = 250;

/** The engine throws an error for terrain that does not go with the tiles, such as ice on an empty cell. */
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

export const soloLogsSchema = logsSchema(soloActionSchema, MAX_LOGS);

function recordSchema(mode: SoloRecord['mode']) {
  return v.object({
    version: v.literal(RECORD_VERSION),
    mode: v.literal(mode),
    options: v.lazy((options) => modeOf({ mode, options: Object(options) }).optionsSchema),
    logs: soloLogsSchema,
  });
}

export const boardRecordSchema = recordSchema('board') as v.GenericSchema<unknown, BoardRecord>;
export const soloRecordSchema = v.variant('mode', RECORDED_MODES.map(recordSchema)) as v.GenericSchema<
  unknown,
  SoloRecord
>;
