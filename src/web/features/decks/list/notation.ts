// How word lists write things: scripts, pinyin, phonetics, parts of speech and headings.
// No pattern here looks behind, because Safari before 16.4 cannot load one that does.
import { MAX_FACE_LENGTH } from '../../../../content/decks/deck.ts';

/** The characters of Chinese, Japanese and Korean, for use inside a character class. */
export const CJK = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}ー`;
export const CJK_LETTER = new RegExp(`[${CJK}]`, 'u');
export const OTHER_LETTER = new RegExp(String.raw`(?![${CJK}])\p{L}`, 'u');

/** A note in round brackets of either width, such as `(pl. feet)` or `（美）`. */
export const NOTE = /[(（][^()（）]*[)）]/g;

/** Textbooks end an entry with the page on which its word first appears. */
export const PAGE_NUMBER = / ?\b[pP]\. ?\d+$/;

const WORD_CLASS = 'n|v|vt|vi|adj|adv|prep|pron|conj|interj';
/** These are also words or letters, so they count as a part of speech only with their full stop. */
const DOTTED_CLASS = `(?:modal |aux[. ]*|link[- .]*)v|${WORD_CLASS}|a|ad|art|num|int|aux|det|abbr|phr|pl|excl`;
const ONE_CLASS = String.raw`(?:(?:${DOTTED_CLASS})[.．](?![a-z]\.)|(?:${WORD_CLASS})(?=:|\)|）| ?[&/,] ?(?:${DOTTED_CLASS})\b| ?[${CJK}]))`;
const CLASSES = `${ONE_CLASS}(?: ?[&/,，＆]? ?${ONE_CLASS})*`;
const CLASS_NAME =
  'noun|verb|adjective|adverb|pronoun|preposition|conjunction|phrase|短语|词组|(?:[名动動副代介连連数數量助叹冠]|形容|感叹|语气)[词詞]';
const CLASS_IN_BRACKETS = String.raw`[(（[](?:${CLASSES}|${CLASS_NAME})[)）\]]`;
/** The first group is the character before the part of speech, which is no part of it. */
const PART_OF_SPEECH = new RegExp(
  String.raw`(^|[\s\]/)）】,;，；。！？…${CJK}])(?:${CLASS_IN_BRACKETS}|${CLASSES}:?)|${CLASS_IN_BRACKETS}`,
  'gu',
);
/** A cell that holds only a part of speech, in English or in Chinese. */
export const ONLY_PART_OF_SPEECH = new RegExp(
  `^(?:(?:${DOTTED_CLASS}|${CLASS_NAME}|[名动形副代介连数量助叹冠])(?![a-z])[.．&/,、，() （）]*){1,6}$`,
  'i',
);

/** Replaces each `n.`, `vt. & vi.` or `(名词)`. The last word of a sentence such as `I like art.` stays. */
export function replacePartsOfSpeech(text: string, replace: (partOfSpeech: string) => string): string {
  return text.replace(PART_OF_SPEECH, (found: string, before: string = '', at: number) => {
    const words = /^ (?:art|ad|a)\.$/.test(found) ? text.slice(Math.max(0, at - MAX_FACE_LENGTH), at) : '';
    const isLast = at + found.length === text.length && words.includes(' ');
    if (isLast || /\p{Lu}\S*(?: \S+)* \p{Ll}+$/u.test(words)) return found;
    return before + replace(found.slice(before.length));
  });
}

const BRACKETED = new RegExp(
  String.raw`(?:[英美] ?)?(?:[[［【][^[\]［］【】${CJK}]{1,80}[\]］】]|/ ?[^\s/${CJK}][^/${CJK}]{0,80}/)| \([^\s()${CJK}]{2,30}\)(?= [${CJK}])`,
  'gu',
);
const PHONETIC_SIGN = /[\u0250-\u02ffæðŋθәε]|^[[/【]['`]|[aiu]:/;
const ENTRY_GOES_ON = new RegExp(String.raw`^\s*(?:$|[(（${CJK}]|${ONE_CLASS})`, 'u');

/** Replaces each `[ˈrɪvə]` or `/bed/`. Brackets and slashes that mean something else, as in `he/she/it`, stay. */
export function replacePhonetics(text: string, replace: (phonetics: string) => string): string {
  return text.replace(BRACKETED, (found: string, at: number) => {
    const couldBeWord =
      /^(?:[英美] ?)?(?:[[［【] ?|\/)[a-z'(][a-z' (),;-]*.$/i.test(found) && found.split(' ').length < 4;
    const standsApart = at === 0 || text[at - 1] === ' ' || found.length > 4;
    const plain = couldBeWord && standsApart && ENTRY_GOES_ON.test(text.slice(at + found.length));
    return plain || PHONETIC_SIGN.test(found) ? replace(found) : found;
  });
}

const blank = (text: string): string => ' '.repeat(text.length);

/** The text with spaces in place of its phonetics, parts of speech and notes. Each letter keeps its position. */
export function withoutAsides(text: string): string {
  return replacePartsOfSpeech(replacePhonetics(text, blank), blank).replace(NOTE, blank);
}

/** Whether the text starts with phonetics or a part of speech. */
export const startsWithAside = (text: string): boolean =>
  replacePartsOfSpeech(replacePhonetics(text, blank), blank)[0] !== text[0];

export type Script = 'cjk' | 'other' | 'mixed' | 'none';

/** A capital or two inside a Chinese word, as in T恤 or 卡拉OK, does not make it mixed. */
export function scriptOf(text: string): Script {
  const words = withoutAsides(text.replace(PAGE_NUMBER, ''));
  if (!CJK_LETTER.test(words)) return OTHER_LETTER.test(words) ? 'other' : 'none';
  return /\p{Ll}|\p{Lu}\s|\s\p{Lu}|[\p{sc=Arab}\p{sc=Hebr}\p{sc=Thai}]/u.test(words.trim()) ? 'mixed' : 'cjk';
}

export const TONE_MARK = /[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]/i;
const [A, E, I, O, U] = ['aāáǎàɑ', 'eēéěè', 'iīíǐì', 'oōóǒò', 'uūúǔùüǖǘǚǜv'].map((vowel) => `[${vowel}]`);
/** One syllable of pinyin, with a tone mark, a tone number or neither. */
export const SYLLABLE = `(?:[zcs]h|[bpmfdtnlgɡkhjqxrzcsyw])?(?:[iuü]?(?:${A}[io]?|${E}i?|${O}u?)|u?${I}|i?${U})(?![aeiou])(?:n[gɡ]?|r)?[1-5]?`;

const NUMERAL = '[\\d０-９一二三四五六七八九十]+';
const NUMBERED_IN_ENGLISH = String.raw`(?:starter |word ?)?(?:unit|module|lesson|chapter|section|part|list|week|topic|level|revision|recycle|hsk) ?\d+|(?:unit|module) (?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b|welcome unit`;
const NUMBERED_IN_CHINESE = `第 ?${NUMERAL} ?(?:单元|單元|[课課章节周组]|部分)|(?:单元|识字|课文|语文园地) ?${NUMERAL}|${NUMERAL}年级 ?[上下]`;
/** `Unit 2`, `第三课` and the like, at the start of a text. */
export const NUMBERED_HEADING = new RegExp(
  `^[【[(（/ ]*(?:${NUMBERED_IN_ENGLISH}|${NUMBERED_IN_CHINESE})`,
  'i',
);

/** The share of the items that pass the test, from 0 to 1. */
export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}
