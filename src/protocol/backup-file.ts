// A backup is what a browser keeps, less the online identity, which is a secret and has its recovery code.
import * as v from 'valibot';
import { type FileProblem, readVersioned } from './files.ts';
import {
  bestSchema,
  freeGameSchema,
  replaySchema,
  saveSchema,
  scoreSchema,
  settingsSchema,
} from './local-data.ts';

const MOST_OF_A_KIND = 100;

function listOf<Entries extends v.ObjectEntries>({ entries }: { entries: Entries }) {
  const item = v.object({ ...entries, id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)) });
  return v.pipe(v.array(item), v.maxLength(MOST_OF_A_KIND));
}

const backupSchema = v.object({
  version: v.literal(1),
  settings: settingsSchema,
  saves: listOf(saveSchema),
  scores: listOf(scoreSchema),
  replays: listOf(replaySchema),
  bests: listOf(bestSchema),
  freeGame: v.optional(freeGameSchema),
});

export type Backup = v.InferOutput<typeof backupSchema>;

export function readBackup(text: string): Backup | FileProblem {
  return readVersioned(text, 1, backupSchema);
}
