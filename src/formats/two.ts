import * as v from 'valibot';
import { replayGame } from '../game/game.ts';
import { HEAD_STARTS } from '../game/head-start.ts';
import { wholeNumber } from '../game/schemas.ts';
import { TWO_SIZES } from '../game/two.ts';
import { boardRecordSchema } from './record.ts';

function bothOf<T>(each: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, readonly [T, T]> {
  return v.strictTuple([each, each]);
}

const headStartsSchema = bothOf(v.picklist(HEAD_STARTS));
const legalRecordSchema = v.pipe(
  boardRecordSchema,
  v.check((record) => !('fault' in replayGame(record))),
);

/** Two on one screen: what was chosen, and the races that each has won. */
export const twoSchema = v.object({
  version: v.literal(1),
  size: v.picklist(TWO_SIZES),
  headStarts: headStartsSchema,
  /** `null` follows the screen: face to face where it is upright. */
  faceToFace: v.nullable(v.boolean()),
  wins: bothOf(wholeNumber()),
});

/** The race that is under way. */
export const raceSchema = v.object({
  version: v.literal(1),
  headStarts: headStartsSchema,
  records: bothOf(legalRecordSchema),
});

export type Two = v.InferOutput<typeof twoSchema>;
export type SavedRace = v.InferOutput<typeof raceSchema>;
