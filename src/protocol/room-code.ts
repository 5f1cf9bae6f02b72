import { cleanCode } from '../formats/text.ts';

/**
 * The alphabet has no vowels, so that a code never spells a word. It also leaves out 0, 1 and L, which are easily
 * misread.
 */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

const CODE = `[${CODE_ALPHABET}]{${CODE_LENGTH}}`;

/** Finds the code in what someone typed or pasted, which may be a whole link. Gives `null` if there is none. */
export function readRoomCode(text: string): string | null {
  const cleaned = cleanCode(text);
  return (cleaned.match(`^(${CODE})$`) ?? cleaned.match(`/ROOM/(${CODE})`))?.[1] ?? null;
}
