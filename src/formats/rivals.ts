// What the browser keeps of a player's matches against the rivals.
import * as v from 'valibot';
import { RIVAL_IDS } from '../game/match/rivals.ts';
import { wholeNumber } from '../game/schemas.ts';

/** For each rival beaten on the ladder, the shortest winning time. An export carries this. */
export const beatenSchema = v.record(v.picklist(RIVAL_IDS), wholeNumber());
export const ladderSchema = v.object({ version: v.literal(1), beaten: beatenSchema });

/** The time that a pair has taken the player in their latest matches. */
export const paceSchema = v.object({ version: v.literal(1), ms: wholeNumber() });
