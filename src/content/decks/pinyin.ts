// Tells pinyin from other text in Latin letters, so that it is never read aloud as English.

const FINAL = 'a(?:ng?|[io])?|e(?:ng?|i)?|ong|ou|i(?:ang?|ao?|e|ng?|ong|u)?|u(?:ang?|ai?|[eino])?|ve?';
const SYLLABLE = `(?:(?:[zcs]h?|[bpmfdtnlgkhjqxrwy])(?:${FINAL})|[bpmfwyl]o)r?`;
/** A syllable that starts with a vowel can only start a word, since pinyin puts an apostrophe before it. */
const WORD = new RegExp(`^(?:a(?:ng?|[io])?|e(?:ng?|[ir])?|ou?)?(?:${SYLLABLE})*$`);

/** Chinese textbooks print pinyin with the letters ɑ and ɡ, and lists copied from them keep those. */
function lettersOf(text: string): string {
  return text.normalize('NFKD').toLowerCase().replaceAll('ɑ', 'a').replaceAll('ɡ', 'g');
}

function wordsOf(text: string): string[] {
  return lettersOf(text).match(/[\p{sc=Latin}\p{M}]+[1-5]?/gu) ?? [];
}

function isSyllables(word: string): boolean {
  return WORD.test(word.replace(/[\p{M}\d]/gu, ''));
}

/** A first lesson of pinyin has its initials and finals alone on the cards. */
const PART = new RegExp(`^(?:[zcs]h|[bpmfdtnlgkhjqxrzcswy]|${FINAL})$`);

/** Whether every word is made of pinyin's syllables. A few English words, such as "man", are too. */
export function spellsPinyin(text: string): boolean {
  const words = wordsOf(text);
  return words.length > 0 && (words.every(isSyllables) || PART.test(words.join(' ').replace(/\p{M}/gu, '')));
}

/** Whether some word is pinyin with a tone, written as a mark (māo) or as a number (mao1). */
export function hasTonedPinyin(text: string): boolean {
  return wordsOf(text).some((word) => /[\u0300\u0301\u0304\u0306\u030c1-5]/.test(word) && isSyllables(word));
}
