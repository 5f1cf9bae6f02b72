// A backup is what a browser keeps, less the online identity, which is a secret and has its recovery code.

import * as v from 'valibot';
import { LEVEL_COUNT } from '../content/journey/level.ts';
import { dealKey } from '../game/modes/board.ts';
import { levelNumberSchema } from '../game/modes/journey.ts';
import { listOf } from '../game/schemas.ts';
import { classResultSchema } from './class-result.ts';
import { keptDeckSchema } from './deck.ts';
import { MAX_FAMILY, memberSchema } from './family.ts';
import { type FileProblem, readVersioned } from './files.ts';
import { bestSchema, dateSchema, replaySchema, scoreSchema, settingsSchema } from './local-data.ts';
import { dayTallySchema, levelBestSchema, roadStarsSchema } from './progress.ts';
import { anyRecordSchema } from './replay-file.ts';
import { beatenSchema } from './rivals.ts';
import { slotSchema } from './saves.ts';

export const BACKUP_VERSION = 3;
// Both limits are above anything that a browser's storage can hold, so whatever can be exported can be imported.
// It holds about 5 million characters, and a Chinese one takes three bytes in a file.
export const MAX_BACKUP_BYTES = 32 * 1024 * 1024;
const MOST_OF_A_KIND = 100_000;

const levelSchema = v.object({
  ...levelBestSchema.entries,
  level: v.pipe(levelNumberSchema, v.maxValue(LEVEL_COUNT)),
});
const daySchema = v.object({
  ...dayTallySchema.entries,
  id: v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])_\w{1,16}$/)),
});

function withIds<Entries extends v.ObjectEntries>(entries: Entries) {
  return listOf(v.object({ ...entries, id: v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/)) }), MOST_OF_A_KIND);
}

/** What belongs to one player. The rest of a backup belongs to the device. */
const ownDataSchema = v.object({
  /** It is left out where the device has one player, who has chosen no name or picture. */
  player: v.optional(memberSchema),
  settings: settingsSchema,
  saves: withIds({ savedAt: dateSchema, record: anyRecordSchema }),
  bests: withIds(bestSchema.entries),
  levels: v.optional(listOf(levelSchema, MOST_OF_A_KIND), []),
  road: v.optional(roadStarsSchema, {}),
  rivals: v.optional(beatenSchema, {}),
  days: v.optional(listOf(daySchema, MOST_OF_A_KIND), []),
});

const backupSchema = v.pipe(
  v.object({
    version: v.picklist([1, 2, BACKUP_VERSION]),
    // The first player's data stands here, where it stood before a device could have others.
    ...ownDataSchema.entries,
    others: v.optional(
      listOf(v.object({ ...ownDataSchema.entries, player: memberSchema }), MAX_FAMILY - 1),
      [],
    ),
    scores: withIds(scoreSchema.entries),
    replays: withIds(replaySchema.entries),
    decks: v.optional(listOf(keptDeckSchema, MOST_OF_A_KIND), []),
    classResults: v.optional(withIds(classResultSchema.entries), []),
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

export type OwnData = v.InferOutput<typeof ownDataSchema>;
export type Backup = v.InferOutput<typeof backupSchema>;

export function readBackup(text: string): Backup | FileProblem {
  return readVersioned(text, BACKUP_VERSION, backupSchema, MAX_BACKUP_BYTES);
}
