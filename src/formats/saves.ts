// A saved game as the browser keeps it, and what earlier releases kept in its place.
import * as v from 'valibot';
import { digest } from '../game/digest.ts';
import { replayGame } from '../game/game.ts';
import type { BoardRecord } from '../game/modes/board.ts';
import { timeFor } from '../game/modes/free.ts';
import { wholeNumber } from '../game/schemas.ts';
import { dateSchema } from './local-data.ts';
import { boardRecordSchema, soloLogsSchema, soloRecordSchema } from './record.ts';

export const SAVE_VERSION = 3;

/** The rest of a match's record is checked when that match is read, which keeps its schema out of the first page. */
const someMatchSchema = v.looseObject({ mode: v.literal('match') });

/** `record` leaves out its first `earlier` logs, which have keys of their own. Version 1 left out none. */
export const saveSchema = v.object({
  version: v.picklist([1, 2, SAVE_VERSION]),
  savedAt: dateSchema,
  earlier: v.optional(wholeNumber(), 0),
  record: v.union([someMatchSchema, soloRecordSchema]),
});

export type StoredSave = v.InferOutput<typeof saveSchema>;

/** The digests of the ids of the saved games that were played to their end, the latest last. */
export const finishedSchema = v.object({ version: v.literal(1), ids: v.array(v.string()) });

export const earlierLogSchema = v.object({ version: v.literal(1), logs: soloLogsSchema });

/** The tab that may write a game. */
export const holderSchema = v.object({ version: v.literal(1), tab: v.string() });

/** The daily board is one game for each day and player. */
export function dailyId(day: string, token = ''): string {
  return `daily-${day}-${digest(token)}`;
}

/**
 * Earlier releases kept one board, with no id, under each of the keys `free`, `linked` and `daily`, and in an
 * export's `freeGame`.
 */
export const slotSchema = v.pipe(
  v.object({
    version: v.literal(1),
    timed: v.optional(v.boolean()),
    day: v.optional(v.string()),
    record: boardRecordSchema,
  }),
  v.transform(({ timed, day, record }): BoardRecord => {
    const withOptions = (more: object): BoardRecord => ({
      ...record,
      options: { ...record.options, ...more },
    });
    if (day) return withOptions({ day });
    const clocked = timed && withOptions({ timeMs: timeFor(record.logs[0]) });
    // The old format kept the time limit outside the record, so a saved board may hold moves made after time ran out.
    // It then opens with no clock.
    return clocked && !('fault' in replayGame(clocked)) ? clocked : record;
  }),
);
