import { countGraphemes } from 'unicode-segmenter/grapheme';
import * as v from 'valibot';
import {
  MAX_CARDS,
  MAX_DECK_NAME_LENGTH,
  MAX_FACE_LENGTH,
  MAX_UNITS_IN_CHARACTER,
  MIN_CARDS,
} from '../content/decks/deck.ts';
import { dateSchema } from './local-data.ts';
import { cleanLine } from './text.ts';

export const DECK_VERSION = 1;

/** Puts a face on one line and joins tone marks to their letters. Unlike `cleanName`, it leaves `½` and `x²` alone. */
export function cleanFace(text: string): string {
  return cleanLine(text).normalize('NFC');
}

export function fitsIn(text: string, characters: number): boolean {
  return text.length <= characters * MAX_UNITS_IN_CHARACTER && countGraphemes(text) <= characters;
}

function lineSchema(characters: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform(cleanFace),
    v.check((text) => fitsIn(text, characters)),
  );
}

const faceSchema = v.pipe(lineSchema(MAX_FACE_LENGTH), v.nonEmpty());

export const cardSchema = v.object({ front: faceSchema, back: faceSchema });

/** A deck whose maker gave it no name has an empty one. */
export const deckSchema = v.object({
  name: lineSchema(MAX_DECK_NAME_LENGTH),
  cards: v.pipe(v.array(cardSchema), v.minLength(MIN_CARDS), v.maxLength(MAX_CARDS), v.readonly()),
});

/** A deck in the form that a link carries. */
export const storedDeckSchema = v.object({ version: v.literal(DECK_VERSION), ...deckSchema.entries });

/** A deck in the form that is kept on the device and in an export. */
export const keptDeckSchema = v.object({ ...storedDeckSchema.entries, savedAt: v.optional(dateSchema, 0) });
