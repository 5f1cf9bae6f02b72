import * as v from 'valibot';
import { MAX_CARDS, MIN_CARDS } from '../content/decks/deck.ts';
import { SIZES } from '../content/sizes.ts';
import { HEAD_STARTS } from '../game/head-start.ts';
import type { MatchAction, MatchRecord } from '../game/match/actions.ts';
import { replayMatch } from '../game/match/match.ts';
import type { SoloAction } from '../game/play.ts';
import { RECORD_VERSION } from '../game/record.ts';
import { wholeNumber } from '../game/schemas.ts';
import { playerAt, TWO_OPTIONS, TWO_SIZES } from '../game/two.ts';
import { cardSchema, deckSchema } from './deck.ts';
import { dateSchema } from './local-data.ts';
import { nameSchema } from './players.ts';
import { boardRecordSchema } from './record.ts';

function bothOf<T>(each: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, readonly [T, T]> {
  return v.strictTuple([each, each]);
}

const headStartsSchema = bothOf(v.picklist(HEAD_STARTS));
const winsSchema = bothOf(wholeNumber());

/** Two on one screen: what was chosen, and the races that each player has won. */
export const twoSchema = v.object({
  version: v.literal(1),
  size: v.picklist(TWO_SIZES),
  items: v.optional(v.boolean(), false),
  /** With a deck, the size, the items and the head starts do not apply. */
  deck: v.optional(deckSchema),
  headStarts: headStartsSchema,
  /** `null` follows the screen: the players sit face to face if it is upright. */
  faceToFace: v.nullable(v.boolean()),
  wins: winsSchema,
});

export type Two = v.InferOutput<typeof twoSchema>;

/** A lesson on the whiteboard: what was chosen, and what its finished rounds add up to. */
export const lessonSchema = v.object({
  version: v.literal(1),
  deck: deckSchema,
  /** A team with no name goes by its animal's. */
  names: bothOf(nameSchema),
  /** `null` plays the whole deck in every round. */
  cardsInRound: v.nullable(v.pipe(wholeNumber(MAX_CARDS), v.minValue(MIN_CARDS))),
  /** When the lesson began or its deck changed. A round that was left before then is no longer part of it. */
  since: dateSchema,
  /** Where in the deck the next round begins. */
  nextCard: wholeNumber(MAX_CARDS),
  wins: winsSchema,
  missed: v.array(v.object({ ...cardSchema.entries, misses: wholeNumber() })),
});

export type Lesson = v.InferOutput<typeof lessonSchema>;

/** Neither player had a button to shuffle with, so a shuffle in a race was always the rescue of a dead board. */
function asMatchAction(action: SoloAction, seat: number): MatchAction | [] {
  if (action.type === 'shuffle') return { type: 'rescue', seat, at: action.at, board: action.board };
  return action.type === 'take' || action.type === 'hint' ? { ...action, seat } : [];
}

/** The second release kept its unfinished race as two solo records. It is read as one match. */
export const raceSchema = v.pipe(
  v.object({ version: v.literal(1), headStarts: headStartsSchema, records: bothOf(boardRecordSchema) }),
  v.transform(({ headStarts, records }): MatchRecord => {
    const logs = records.map((record) => record.logs[0]);
    const { board } = logs[headStarts[0] <= headStarts[1] ? 0 : 1];
    const size = TWO_SIZES.find(
      (id) => SIZES[id].rows === board.length && SIZES[id].cols === board[0].length,
    );
    const actions = logs
      .flatMap((log, seat) => log.actions.flatMap((action) => asMatchAction(action, seat)))
      .sort((one, other) => one.at - other.at);
    return {
      version: RECORD_VERSION,
      mode: 'match',
      venue: 'two',
      options: { ...TWO_OPTIONS, size: size ?? TWO_OPTIONS.size },
      players: headStarts.map((headStart, seat) => ({
        ...playerAt(seat),
        ...(headStart > 0 && { headStart, start: { board: logs[seat].board } }),
      })),
      logs: [{ board, actions, elapsed: Math.max(...logs.map(({ elapsed }) => elapsed)) }],
    };
  }),
  v.check((record) => !('fault' in replayMatch(record))),
);
