// What a teacher's browser keeps of a class.
import * as v from 'valibot';
import { MAX_CARDS } from '../content/decks/deck.ts';
import { listOf, wholeNumber } from '../game/schemas.ts';
import { cardSchema, deckSchema } from './deck.ts';
import { dateSchema } from './local-data.ts';

/** A class seats 60, and pupils who leave make room for others. */
const MOST_PUPILS = 1000;

const pupilSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(100)),
  /** A pupil who took no pair has no place. */
  place: v.nullable(wholeNumber()),
  /** A pupil who did not finish has no time. */
  ms: v.nullable(v.pipe(v.number(), v.integer())),
  pairs: wholeNumber(),
  misses: wholeNumber(),
  /** One count for each of the round's `cards`. */
  cardMisses: v.optional(v.pipe(listOf(wholeNumber(), MAX_CARDS), v.readonly())),
});

/** One round, as far as the teacher saw it. Its `title` is its deck's name, and is empty for a round on picture tiles. */
export const classResultSchema = v.object({
  version: v.literal(1),
  date: dateSchema,
  title: v.pipe(v.string(), v.maxLength(4000)),
  players: v.pipe(listOf(pupilSchema, MOST_PUPILS), v.readonly()),
  cards: v.pipe(listOf(cardSchema, MAX_CARDS), v.readonly()),
});

export type ClassResult = v.InferOutput<typeof classResultSchema>;

/** The teacher's own deck as it was when a class was given it, by which a corrected copy is recognised. */
export const classDeckSchema = v.object({
  version: v.literal(1),
  code: v.string(),
  date: dateSchema,
  deck: deckSchema,
});
