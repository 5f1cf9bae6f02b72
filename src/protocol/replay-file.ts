// A replay file is a record as JSON.
import * as v from 'valibot';
import { RECORD_VERSION } from '../game/record.ts';
import type { AnyRecord } from '../game/tracks.ts';
import { type FileProblem, readVersioned } from './files.ts';
import { matchRecordSchema } from './match-record.ts';
import { boardRecordSchema, campaignRecordSchema } from './record.ts';

const SCHEMAS = { campaign: campaignRecordSchema, board: boardRecordSchema, match: matchRecordSchema };
const modeSchema = v.object({ mode: v.picklist(['campaign', 'board', 'match']) });

const anyRecordSchema = v.lazy((value): v.GenericSchema<AnyRecord> => {
  return v.is(modeSchema, value) ? SCHEMAS[value.mode] : campaignRecordSchema;
});

export function readReplay(text: string): AnyRecord | FileProblem {
  return readVersioned(text, RECORD_VERSION, anyRecordSchema);
}
