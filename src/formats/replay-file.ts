// A replay file is a record as JSON.
import * as v from 'valibot';
import { RECORD_VERSION } from '../game/record.ts';
import type { AnyRecord } from '../game/tracks.ts';
import { type FileProblem, readVersioned } from './files.ts';
import { matchRecordSchema } from './match-record.ts';
import { soloRecordSchema } from './record.ts';

const isMatch = v.object({ mode: v.literal('match') });
export const anyRecordSchema = v.lazy(
  (value): v.GenericSchema<unknown, AnyRecord> =>
    v.is(isMatch, value) ? matchRecordSchema : soloRecordSchema,
);

export function readReplay(text: string): AnyRecord | FileProblem {
  return readVersioned(text, RECORD_VERSION, anyRecordSchema);
}
