// Lines with no separator, such as `able [ˈeibl] a. 有能力的`. They divide where the script changes.
import {
  CJK,
  CJK_LETTER,
  OTHER_LETTER,
  replacePartsOfSpeech,
  replacePhonetics,
  SYLLABLE,
  TONE_MARK,
  withoutAsides,
} from './notation.ts';

/** The word, how it is said (which may be empty), and its meaning. */
export type Entry = [word: string, sound: string, meaning: string];

const BRACKETED_PINYIN = /(\p{sc=Han})\s*[(（[【/]([\p{sc=Latn}' ]+)[)）\]】/]/gu;
const BRACKETED_MEANING = /[(（]((?=[^()（）]*\p{sc=Han})[^()（）]*)[)）]$/u;
const STARTS_IN_CJK = new RegExp(String.raw`^\P{L}*(?:[A-Z](?=[${CJK}].*[a-z]))?[${CJK}]`, 'u');
const GAP_AFTER_CJK = new RegExp(String.raw`\s[^${CJK}]*$`, 'u');
/** `PINYIN[n - 1]` matches up to n syllables of pinyin at the start of a text. */
const PINYIN = [1, 2, 3, 4, 5, 6, 7, 8].map(
  (most) => new RegExp(String.raw`^(?:[ '’]?${SYLLABLE}){1,${most}}(?![\p{L}'’])`, 'iu'),
);
const NEXT_WORD = new RegExp(
  String.raw`([${CJK}。！？…][\s,;，；、]+)(?=(?:\d+[.、]? ?)?(?:\p{sc=Latn}{2}|[AIa][ '’][a-z]))`,
  'gu',
);
const NEXT_CHARACTER = /(\p{sc=Latn}[\s,;，；、]+)(?=(?:\d+[.、]? ?)?\p{sc=Han})/gu;

/** People put a colon, a dash or a comma between the two sides, and it belongs to neither. */
const trimEnd = (text: string): string => text.replace(/[\s,;:=|，；：、＝—–-]{1,20}$/, '');
const trimStart = (text: string): string => text.replace(/^(?:[\s,;:=|，；：＝—–]|-+(?![a-z\d]))+/, '');

const startsInCjk = (words: string): boolean => STARTS_IN_CJK.test(words);

/** `天(tiān)` becomes `天 tiān`, so that the pinyin is not taken for a note. */
function withPinyinApart(line: string): string {
  return line.replace(BRACKETED_PINYIN, (found, last, sound) =>
    TONE_MARK.test(sound) ? `${last} ${sound} ` : found,
  );
}

/** Divides a line that holds several entries, such as `apple 苹果 pear 梨` or `天(tiān) 地(dì)`. */
export function entriesIn(line: string): string[] {
  const text = withPinyinApart(line);
  const words = withoutAsides(text);
  const starts = [...words.matchAll(startsInCjk(words) ? NEXT_CHARACTER : NEXT_WORD)].map(
    ({ index, 0: gap }) => index + gap.length,
  );
  const entries = [0, ...starts].map((start, index) => trimEnd(text.slice(start, starts[index])).trim());
  return entries.every((entry) => splitEntry(entry, false)) ? entries : [line];
}

/** The meaning starts at the first phonetics, part of speech or Chinese after the word. */
function splitAfterWord(line: string, words: string): Entry | undefined {
  const first = words.search(OTHER_LETTER);
  const firstAfterWord = (marked: string): number => marked.indexOf('\0', first);
  const mark = (text: string): string => '\0'.repeat(text.length);
  const sound = firstAfterWord(replacePhonetics(line, mark));
  const wordClass = firstAfterWord(replacePartsOfSpeech(line, mark));
  const chinese = words.search(CJK_LETTER);
  // What leads into the Chinese is part of the meaning, as in `4月`, `T恤`, `……以前` and `（美）飞机`.
  const lead = /(?:\s[^\s\p{L}]*[A-Z]?|[(（][^()（）a-z]*[)）]\s*|[“《…]+)$/u.exec(line.slice(0, chinese));
  const ends = [sound, wordClass, chinese < 0 ? -1 : (lead?.index ?? chinese)].filter((at) => at > first);
  if (first < 0 || ends.length === 0) return undefined;
  const end = Math.min(...ends);
  const sounds: string[] = [];
  const meaning = replacePhonetics(line.slice(end), (phonetics) => {
    sounds.push(phonetics);
    return '';
  });
  const word = trimEnd(line.slice(0, end));
  return meaning.trim() ? [word, sounds[0] ?? '', trimStart(meaning)] : [word, '', sounds[0]];
}

/** Pinyin after a Chinese word has at most one syllable for each character, and the rest is the meaning. */
function splitAfterCjk(line: string, words: string, expectsPinyin: boolean): Entry | undefined {
  const start = words.search(CJK_LETTER);
  const letter = words.slice(start).search(OTHER_LETTER);
  if (letter < 0) return undefined;
  const before = line.slice(0, start + letter);
  const gap = before.search(GAP_AFTER_CJK);
  // Capitals that touch the Chinese and are followed by a space end the word, as in `卡拉OK karaoke`.
  const capitals = /^[A-Z]{2,}(?=\s+\p{L})/u.exec(line.slice(before.length))?.[0].length ?? 0;
  const end = gap > start ? gap : before.length + capitals;
  const [word, rest] = [trimEnd(line.slice(0, end)), trimStart(line.slice(end))];
  const [, written, kana] =
    /^(.*\p{sc=Han}\S*?)(?:\s+|\s*[(（])([\p{sc=Hira}\p{sc=Kana}ー]+)[)）]?$/u.exec(word) ?? [];
  if (kana) return [written, kana, rest];
  const most = Math.min(word.match(/\p{sc=Han}/gu)?.length ?? 1, PINYIN.length);
  const [pinyin = ''] = PINYIN[most - 1].exec(rest) ?? [];
  const meaning = trimStart(rest.slice(pinyin.length));
  const allPinyin = TONE_MARK.test(meaning.split(' ', 1)[0]) || !/\p{L}/u.test(meaning);
  return pinyin && !allPinyin && (expectsPinyin || TONE_MARK.test(pinyin))
    ? [word, pinyin, meaning]
    : [word, '', rest];
}

/**
 * Gives nothing for a line in one script with no phonetics or part of speech. In a list that `expectsPinyin`,
 * a syllable with no tone mark, such as `de`, is pinyin too.
 */
export function splitEntry(line: string, expectsPinyin: boolean): Entry | undefined {
  const spaced = withPinyinApart(line).replace(/\s+/g, ' ').trim();
  // Where the only Chinese is in brackets at the end, as in `apple（苹果）`, that is the meaning and no note.
  const text = CJK_LETTER.test(withoutAsides(spaced)) ? spaced : spaced.replace(BRACKETED_MEANING, ' $1');
  const words = withoutAsides(text);
  return startsInCjk(words) ? splitAfterCjk(text, words, expectsPinyin) : splitAfterWord(text, words);
}
