import * as v from 'valibot';
import { MAX_CARDS } from '../content/decks/deck.ts';
import { SHAPE_IDS } from '../content/shapes.ts';
import { SIZE_IDS } from '../content/sizes.ts';
import { DECK_LINKS, deckPlanSchema } from '../game/deck/plan-schema.ts';
import { HEAD_STARTS } from '../game/head-start.ts';
import {
  MAX_SEATS,
  type MatchAction,
  type MatchOptions,
  type MatchRecord,
  type SentMove,
  VENUES,
} from '../game/match/actions.ts';
import { FORMAT_IDS, type Format, ROOM_FORMATS } from '../game/match/formats.ts';
import { itemsUsedBy } from '../game/match/items.ts';
import { BOTS } from '../game/match/rivals.ts';
import { RECORD_VERSION } from '../game/record.ts';
import { boardEntries, gravitySchema, listOf, pairSchema, wholeNumber } from '../game/schemas.ts';
import { avatarSchema } from './players.ts';
import { logsSchema } from './record.ts';

const seat = wholeNumber(MAX_SEATS - 1);

const optionsSchemaFor = (formats: readonly Format[]): v.GenericSchema<MatchOptions> =>
  v.object({
    format: v.optional(v.picklist(formats)),
    size: v.picklist(SIZE_IDS),
    gravity: gravitySchema,
    shape: v.picklist(['rectangle', 'random', ...SHAPE_IDS]),
    items: v.boolean(),
    teams: v.picklist([0, 2, 3]),
    teamTotals: v.optional(v.boolean()),
    deckLinks: v.optional(v.picklist(DECK_LINKS)),
  });

/** The options that a room can be given. */
export const matchOptionsSchema = optionsSchemaFor(ROOM_FORMATS);

const MOST_ATTACKS = MAX_SEATS * itemsUsedBy('attack').length;
const warnings = v.optional(v.pipe(v.array(wholeNumber()), v.maxLength(MOST_ATTACKS)));
const take = { type: v.literal('take'), tiles: pairSchema, warnings };
const hint = { type: v.literal('hint'), tiles: pairSchema, item: v.optional(v.boolean(), false) };
const miss = { type: v.literal('miss'), tiles: pairSchema };
const bomb = { type: v.literal('bomb'), tile: wholeNumber() };
const boost = { type: v.literal('boost'), item: v.picklist(itemsUsedBy('boost')) };
const attack = { type: v.literal('attack'), item: v.picklist(itemsUsedBy('attack')), target: seat };
const shuffle = { type: v.literal('shuffle'), item: v.optional(v.boolean(), false) };
const land = { type: v.literal('land'), attack: wholeNumber() };

const seq = wholeNumber();

/** A page cannot send what only the referee may do, such as a rescue or a time-out. */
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
  bot: v.nullable(v.picklist(BOTS)),
  side: seat,
  headStart: v.optional(v.picklist(HEAD_STARTS)),
  start: v.optional(v.object({ board: boardEntries.board })),
});

export const matchRecordSchema: v.GenericSchema<unknown, MatchRecord> = v.pipe(
  v.object({
    version: v.literal(RECORD_VERSION),
    mode: v.literal('match'),
    venue: v.optional(v.picklist(VENUES)),
    options: optionsSchemaFor(FORMAT_IDS),
    players: v.pipe(v.array(playerSchema), v.minLength(2), v.maxLength(MAX_SEATS)),
    deck: v.optional(deckPlanSchema),
    laterBoards: v.optional(listOf(v.object({ board: boardEntries.board }), MAX_CARDS)),
    logs: logsSchema(matchActionSchema, 1),
  }),
  v.check(({ deck, laterBoards = [] }) => laterBoards.length === (deck ? deck.boards.length - 1 : 0)),
  // Each venue's screen has room for two boards.
  v.check(({ venue, players }) => !venue || (players.length === 2 && !players[0].bot)),
);

/** The moves that the server had not yet confirmed when the page closed. */
export const unconfirmedSchema = v.object({
  version: v.literal(1),
  code: v.string(),
  round: v.number(),
  moves: v.array(sentMoveSchema),
});
