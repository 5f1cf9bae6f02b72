import * as v from 'valibot';
import { SHAPE_IDS } from '../content/shapes.ts';
import { SIZE_IDS } from '../content/sizes.ts';
import { HEAD_STARTS } from '../game/head-start.ts';
import {
  BOT_LEVELS,
  MAX_SEATS,
  type MatchAction,
  type MatchOptions,
  type MatchRecord,
  type SentMove,
} from '../game/match/actions.ts';
import { FORMAT_IDS } from '../game/match/formats.ts';
import { itemsUsedBy } from '../game/match/items.ts';
import { RECORD_VERSION } from '../game/record.ts';
import { avatarSchema } from './players.ts';
import { boardEntries, gravitySchema, logsSchema, pairSchema, wholeNumber } from './record.ts';

const seat = wholeNumber(MAX_SEATS - 1);

export const matchOptionsSchema: v.GenericSchema<MatchOptions> = v.object({
  format: v.optional(v.picklist(FORMAT_IDS)),
  size: v.picklist(SIZE_IDS),
  gravity: gravitySchema,
  shape: v.picklist(['rectangle', 'random', ...SHAPE_IDS]),
  items: v.boolean(),
  teams: v.picklist([0, 2, 3]),
});

const take = { type: v.literal('take'), tiles: pairSchema };
const hint = { type: v.literal('hint'), tiles: pairSchema, item: v.optional(v.boolean(), false) };
const miss = { type: v.literal('miss'), tiles: pairSchema };
const bomb = { type: v.literal('bomb'), tile: wholeNumber() };
const boost = { type: v.literal('boost'), item: v.picklist(itemsUsedBy('boost')) };
const attack = { type: v.literal('attack'), item: v.picklist(itemsUsedBy('attack')), target: seat };
const shuffle = { type: v.literal('shuffle'), item: v.optional(v.boolean(), false) };
const land = { type: v.literal('land'), attack: wholeNumber() };

const seq = wholeNumber();

/** Nothing that only the server may do has a place here. */
export const sentMoveSchema: v.GenericSchema<SentMove> = v.variant('type', [
  v.object({ ...take, seq }),
  v.object({ ...hint, seq }),
  v.object({ ...miss, seq }),
  v.object({ ...bomb, seq }),
  v.object({ ...boost, seq }),
  v.object({ ...attack, seq }),
  v.object({ ...shuffle, seq }),
  v.object({ ...land, seq }),
]);

const logged = { seat, at: wholeNumber(), seq: v.optional(seq) };
const added = v.array(v.strictTuple([wholeNumber(), wholeNumber(), wholeNumber()]));

const matchActionSchema: v.GenericSchema<unknown, MatchAction> = v.variant('type', [
  v.object({ ...take, ...logged }),
  v.object({ ...hint, ...logged }),
  v.object({ ...miss, ...logged }),
  v.object({ ...bomb, ...logged }),
  v.object({ ...boost, ...logged }),
  v.object({ ...attack, ...logged }),
  v.object({ ...shuffle, ...logged, ...boardEntries }),
  v.object({ ...land, ...logged, added }),
  v.object({ type: v.literal('rescue'), ...logged, ...boardEntries }),
  v.object({ type: v.literal('away'), ...logged, since: wholeNumber() }),
  v.object({ type: v.picklist(['back', 'leave', 'time-out', 'stop']), ...logged }),
]);

const playerSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(100)),
  avatar: avatarSchema,
  bot: v.nullable(v.picklist(BOT_LEVELS)),
  side: seat,
  headStart: v.optional(v.picklist(HEAD_STARTS)),
  start: v.optional(v.object({ board: boardEntries.board })),
});

export const matchRecordSchema: v.GenericSchema<unknown, MatchRecord> = v.object({
  version: v.literal(RECORD_VERSION),
  mode: v.literal('match'),
  options: matchOptionsSchema,
  players: v.pipe(v.array(playerSchema), v.minLength(2), v.maxLength(MAX_SEATS)),
  logs: logsSchema(matchActionSchema, 1),
});

/** The moves that a page had in flight as it closed. */
export const unconfirmedSchema = v.object({
  version: v.literal(1),
  code: v.string(),
  round: v.number(),
  moves: v.array(sentMoveSchema),
});
