// A backup is what a browser keeps, less the online identity, which is a secret and has its recovery code.
import * as v from 'valibot';
import { keptDeckSchema } from './deck.ts';
import { type FileProblem, readVersioned } from './files.ts';
import { bestSchema, dateSchema, replaySchema, scoreSchema, settingsSchema } from './local-data.ts';
import { dayTallySchema, levelBestSchema } from './progress.ts';
import { levelNumberSchema, listOf, soloRecordSchema } from './record.ts';
import { dealKey, slotSchema } from './saves.ts';

export const BACKUP_VERSION = 2;
const MOST_OF_A_KIND = 1000;
const MOST_DAYS = 30_000;

const levelSchema = v.object({ ...levelBestSchema.entries, level: levelNumberSchema });
const daySchema = v.object({
  ...dayTallySchema.entries,
  id: v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])_\w{1,16}$/)),
});

function withIds<Entries extends v.ObjectEntries>(entries: Entries) {
  return listOf(v.object({ ...entries, id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)) }), MOST_OF_A_KIND);
}

const backupSchema = v.pipe(
  v.object({
    version: v.picklist([1, BACKUP_VERSION]),
    settings: settingsSchema,
    saves: withIds({ savedAt: dateSchema, record: soloRecordSchema }),
    scores: withIds(scoreSchema.entries),
    replays: withIds(replaySchema.entries),
    bests: withIds(bestSchema.entries),
    decks: v.optional(listOf(keptDeckSchema, MOST_OF_A_KIND), []),
    levels: v.optional(listOf(levelSchema, MOST_OF_A_KIND), []),
    days: v.optional(listOf(daySchema, MOST_DAYS), []),
    /** Version 1 kept this apart from the saves. */
    freeGame: v.optional(slotSchema),
  }),
  v.transform(({ freeGame: record, saves, ...rest }) => ({
    ...rest,
    saves: record
      ? [
          ...saves,
          { id: dealKey(record), savedAt: Math.max(0, ...saves.map(({ savedAt }) => savedAt)), record },
        ]
      : saves,
  })),
);

export type Backup = v.InferOutput<typeof backupSchema>;

export function readBackup(text: string): Backup | FileProblem {
  return readVersioned(text, BACKUP_VERSION, backupSchema);
}
