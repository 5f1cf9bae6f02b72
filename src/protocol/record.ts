import * as v from 'valibot';
import { MAX_KIND, MAX_SIDE } from '../engine/board.ts';
import { GRAVITIES } from '../engine/types.ts';
import { LEVEL_COUNT } from '../game/campaign.ts';
import { DIFFICULTY_IDS } from '../game/difficulties.ts';
import { type BoardLog, type BoardRecord, type CampaignRecord, RECORD_VERSION } from '../game/record.ts';

/** Several times what six players take on the largest board. */
const MAX_ACTIONS = 5000;

export function wholeNumber(most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
}

export const rowsSchema = v.pipe(
  v.array(v.pipe(v.array(wholeNumber(MAX_KIND)), v.minLength(1), v.maxLength(MAX_SIDE))),
  v.minLength(1),
  v.maxLength(MAX_SIDE),
  v.check((rows) => rows.every((row) => row.length === rows[0].length)),
);

const at = wholeNumber();
export const pairSchema = v.strictTuple([wholeNumber(), wholeNumber()]);
export const gravitySchema = v.picklist(GRAVITIES);

export function logSchema<Action>(action: v.GenericSchema<Action>): v.GenericSchema<BoardLog<Action>> {
  return v.object({
    board: rowsSchema,
    actions: v.pipe(v.array(action), v.maxLength(MAX_ACTIONS)),
    elapsed: wholeNumber(),
  });
}

const playActionSchema = v.variant('type', [
  v.object({ type: v.literal('take'), at, tiles: pairSchema }),
  v.object({ type: v.literal('hint'), at, tiles: pairSchema }),
  v.object({ type: v.literal('shuffle'), at, board: rowsSchema }),
]);

const campaignActionSchema = v.variant('type', [
  playActionSchema,
  v.object({ type: v.literal('give-up'), at }),
]);

export const campaignRecordSchema: v.GenericSchema<CampaignRecord> = v.object({
  version: v.literal(RECORD_VERSION),
  mode: v.literal('campaign'),
  options: v.object({ difficulty: v.picklist(DIFFICULTY_IDS) }),
  logs: v.pipe(v.array(logSchema(campaignActionSchema)), v.maxLength(LEVEL_COUNT)),
});

export const boardRecordSchema: v.GenericSchema<BoardRecord> = v.object({
  version: v.literal(RECORD_VERSION),
  mode: v.literal('board'),
  options: v.object({ gravity: gravitySchema }),
  logs: v.strictTuple([logSchema(playActionSchema)]),
});
