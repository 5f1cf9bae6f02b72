// A deck as a game's record holds it. Every page loads this file, so it is kept apart from the code that
// makes a plan, and from `formats/deck.ts`, which needs a large library to count characters.
import * as v from 'valibot';
import {
  type Card,
  MAX_CARDS,
  MAX_DECK_NAME_LENGTH,
  MAX_FACE_LENGTH,
  MAX_UNITS_IN_CHARACTER,
} from '../../content/decks/deck.ts';
import type { Grid } from '../../content/decks/fit.ts';

/** With more cards than this, the time goes on searching the board and not on knowing the answers. */
export const MOST_CARDS_ON_BOARD = 12;
const MOST_HOLES = 2;

export interface DeckBoard extends Grid {
  readonly cards: readonly Card[];
}

/** With `any`, a right answer always goes. With `classic`, it needs a link as in any other game. */
export const DECK_LINKS = ['any', 'classic'] as const;
export type DeckLinks = (typeof DECK_LINKS)[number];

/** A deck as one game plays it. Each card is on one board. */
export interface DeckPlan {
  readonly name: string;
  /** Records from before this choice existed have none. They were played with classic links. */
  readonly links?: DeckLinks;
  readonly boards: readonly DeckBoard[];
}

export function isGridFor({ rows, cols }: Grid, tiles: number): boolean {
  const holes = rows * cols - tiles;
  return holes === 0 || (holes > 0 && holes <= MOST_HOLES && Math.min(rows, cols) > 2);
}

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
