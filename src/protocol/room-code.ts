import { cleanCode } from '../formats/text.ts';

/** No vowels, so that a code spells nothing, and none of 0, 1 and L, which are misread. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

const CODE = `[${CODE_ALPHABET}]{${CODE_LENGTH}}`;

/** The code in what someone typed or pasted, which may be a whole link. `null` if there is none. */
export function readRoomCode(text: string): string | null {
  const cleaned = cleanCode(text);
  return (cleaned.match(`^(${CODE})$`) ?? cleaned.match(`/ROOM/(${CODE})`))?.[1] ?? null;
}
