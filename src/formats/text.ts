export const MAX_NAME_LENGTH = 20;

/** Controls, marks that reorder or hide text, and halves of characters. The joiner inside emoji stays. */
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\u1160\u3164]/gu;

/** Text on one line, with single spaces and nothing invisible. The empty Braille cell is a space. */
export function cleanLine(text: string): string {
  return text
    .replace(/[^\S\ufeff]|\u2800/g, ' ')
    .replace(/\ufeff/g, '')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .trim();
}

/** A name as it was meant: full-width letters and stray spaces make no difference. */
export function cleanName(text: string): string {
  return cleanLine(text.normalize('NFKC'));
}

/** In characters, so that one from outside the basic plane counts once. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** A code as it was meant, whatever its letter case, width, spaces and dashes. */
export function cleanCode(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}
