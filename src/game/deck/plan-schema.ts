// A deck as a game's record holds it. Every page loads this file, so it is kept apart from `formats/deck.ts`,
// which needs a large library to count characters.
import * as v from 'valibot';
import {
  MAX_CARDS,
  MAX_DECK_NAME_LENGTH,
  MAX_FACE_LENGTH,
  MAX_UNITS_IN_CHARACTER,
} from '../../content/decks/deck.ts';
import { DECK_LINKS, type DeckPlan, isGridFor, MOST_CARDS_ON_BOARD } from './plan.ts';

const textSchema = (characters: number) =>
  v.pipe(v.string(), v.maxLength(characters * MAX_UNITS_IN_CHARACTER));
const faceSchema = v.pipe(textSchema(MAX_FACE_LENGTH), v.regex(/\S/));
const sideSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(2 * MOST_CARDS_ON_BOARD));

const boardSchema = v.pipe(
  v.object({
    rows: sideSchema,
    cols: sideSchema,
    cards: v.pipe(
      v.array(v.object({ front: faceSchema, back: faceSchema })),
      v.nonEmpty(),
      v.maxLength(MOST_CARDS_ON_BOARD),
    ),
  }),
  v.check(({ rows, cols, cards }) => isGridFor({ rows, cols }, 2 * cards.length)),
);

export const deckPlanSchema: v.GenericSchema<unknown, DeckPlan> = v.object({
  name: textSchema(MAX_DECK_NAME_LENGTH),
  links: v.optional(v.picklist(DECK_LINKS)),
  boards: v.pipe(
    v.array(boardSchema),
    v.nonEmpty(),
    v.check((boards) => boards.flatMap(({ cards }) => cards).length <= MAX_CARDS),
  ),
});
