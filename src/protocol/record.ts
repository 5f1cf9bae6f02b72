import * as v from 'valibot';
import { MAX_KIND, MAX_SIDE } from '../engine/board.ts';
import { LEVEL_COUNT } from '../game/campaign.ts';
import { DIFFICULTY_IDS } from '../game/difficulties.ts';
import { type CampaignRecord, RECORD_VERSION } from '../game/record.ts';

/** The largest board takes 450 pairs; this leaves room for a hint before each. */
const MAX_ACTIONS = 2000;

export function wholeNumber(most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
}

const rowsSchema = v.pipe(
  v.array(v.pipe(v.array(wholeNumber(MAX_KIND)), v.minLength(1), v.maxLength(MAX_SIDE))),
  v.minLength(1),
  v.maxLength(MAX_SIDE),
  v.check((rows) => rows.every((row) => row.length === rows[0].length)),
);

const at = wholeNumber();
const pairSchema = v.strictTuple([wholeNumber(), wholeNumber()]);

const campaignActionSchema = v.variant('type', [
  v.object({ type: v.literal('take'), at, tiles: pairSchema }),
  v.object({ type: v.literal('hint'), at, tiles: pairSchema }),
  v.object({ type: v.literal('shuffle'), at, board: rowsSchema }),
  v.object({ type: v.literal('give-up'), at }),
]);

export const campaignRecordSchema: v.GenericSchema<CampaignRecord> = v.object({
  version: v.literal(RECORD_VERSION),
  mode: v.literal('campaign'),
  options: v.object({ difficulty: v.picklist(DIFFICULTY_IDS) }),
  logs: v.pipe(
    v.array(
      v.object({
        board: rowsSchema,
        actions: v.pipe(v.array(campaignActionSchema), v.maxLength(MAX_ACTIONS)),
        elapsed: wholeNumber(),
      }),
    ),
    v.maxLength(LEVEL_COUNT),
  ),
});
