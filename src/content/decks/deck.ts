/** A face is text. One that is a single emoji is shown as the game's own picture, where it has one. */
export interface Card {
  readonly front: string;
  readonly back: string;
}

export interface Deck {
  readonly name: string;
  readonly cards: readonly Card[];
}

export const MIN_CARDS = 2;
export const MAX_CARDS = 500;
/** Lengths are in characters as people count them, so a flag, or a letter with its tone mark, is one. */
export const MAX_FACE_LENGTH = 60;
export const MAX_DECK_NAME_LENGTH = 40;
/**
 * The longest emoji is 15 UTF-16 units. This limit stops a text from hiding any number of combining marks in one
 * character.
 */
export const MAX_UNITS_IN_CHARACTER = 16;
