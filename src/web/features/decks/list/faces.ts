// The third step of reading a list: tidying a cell into a face.
import {
  CJK_LETTER,
  NOTE,
  PAGE_NUMBER,
  replacePartsOfSpeech,
  replacePhonetics,
  scriptOf,
  shareOf,
  TONE_MARK,
} from './notation.ts';

const MOST_SENSES = 3;
/** How much of a meaning suits a tile, as `widthOf` measures it. */
const MEANING_WIDTH = 24;

const MARKER = /^(?:(?:[\d０-９]+ ?[.．、)）]|[(（]\d+[)）])(?: |(?!\d))|[①-⑳] ?|[-–+] )/;
const BARE_NUMBER = /^(\d+) (?=\p{L})/u;
/**
 * Textbooks mark some words with a star, and a line of dialogue with a dash. Those for learners of Chinese put
 * `m.` or `part.` before the meaning of a measure word or a particle.
 */
const ORNAMENT = /^(?:[*＊•·●▪◆■△▲★☆]|—[—-]*|(?:m|part)\. ) ?(?=\p{L})/u;
/** A dictionary labels a Chinese sense with its subject or style, such as `[计]` or `<口>`, or with `[C]` for countable. */
const SENSE_LABEL =
  /(?:[[【〔<](?:\p{sc=Han}{1,4}|[CU](?:[/,] ?[CU])?)[\]】〕>] ?){1,3}(?=[(（]?\p{sc=Han})/gu;
const CIRCLED_NUMBER = /[①-⑳] ?(?=[(（]?\p{sc=Han})/gu;
const SENSE_NUMBER = /\b[1-9]\. ?(?=[(（]?\p{sc=Han})/gu;

/** Gives a function that takes the numbering off a column's cells. One `1. Mai` among other faces keeps its number. */
export function numberingRemover(column: readonly string[]): (cell: string) => string {
  const cells = column.filter(Boolean);
  const numbers = cells.map((cell) => Number(BARE_NUMBER.exec(cell)?.[1]));
  const countsUp = shareOf(numbers.slice(1), (number, index) => number === numbers[index] + 1) > 0.6;
  // In `1 o'clock`, `2 o'clock` the numbers count up too, but nothing would tell the faces apart without them.
  const stayDistinct = new Set(cells.map((cell) => cell.replace(BARE_NUMBER, ''))).size > cells.length * 0.7;
  const marked = cells.filter((cell) => MARKER.test(cell)).length;
  if (countsUp && stayDistinct) return (cell) => cell.replace(BARE_NUMBER, '');
  return (cell) => (marked > 1 || marked === cells.length ? cell.replace(MARKER, '') || cell : cell);
}

const saysSomething = (text: string): boolean => /[\p{L}\p{N}]/u.test(text.replace(NOTE, ''));

/** Starts a new line wherever a number or a written `\n` starts a Chinese sense. */
function withSensesApart(text: string): string {
  if (!CJK_LETTER.test(text)) return text;
  const apart = text.replace(SENSE_LABEL, '').replace(CIRCLED_NUMBER, '\n').replaceAll('\\n', '\n');
  return (apart.match(SENSE_NUMBER)?.length ?? 0) > 1 ? apart.replace(SENSE_NUMBER, '\n') : apart;
}

/** A word that is both a noun and a verb often gives the same sense under each. */
function withoutRepeats(parts: readonly string[]): string[] {
  const seen = new Set<string>();
  const isNew = (written: string): boolean => {
    const sense = written.replace(/[;；]$/, '').trim();
    return !seen.has(sense) && Boolean(seen.add(sense));
  };
  return parts.map((part) =>
    (part.match(/[^;；]+[;；]?/g) ?? [])
      .filter(isNew)
      .join('')
      .replace(/^ |[;；]$/g, ''),
  );
}

/** Takes off ornaments, labels, phonetics and parts of speech, unless the cell holds nothing else. */
export function tidy(cell: string): string {
  const plain = withSensesApart(cell.replace(ORNAMENT, '').replace(PAGE_NUMBER, ''));
  const senses = replacePartsOfSpeech(
    replacePhonetics(plain, () => ' '),
    () => '\n',
  ).split('\n');
  const parts =
    senses.length > 1
      ? withoutRepeats(senses.map((part) => part.replace(/^[\s,;，；.]+|[\s,;，；]+$/g, ''))).filter(
          saysSomething,
        )
      : senses;
  const semicolon = CJK_LETTER.test(cell) ? '；' : '; ';
  return parts.join(semicolon).replace(/ +/g, ' ').trim() || cell;
}

/** The note after a word that gives its other forms or its number, as in `go (went, gone)` or `bank (2)`. */
const OTHER_FORMS = / ?[(（](?:[^()（）]*(?:[,，=]|pl\.|\p{sc=Han})[^()（）]*|\d)[)）]$/u;
const WORD_AND_PINYIN = /^(\p{sc=Han}+) ?[(（]([\p{sc=Latn}' ]+)[)）]$/u;

/** A text's width in Latin letters. A Chinese character is as wide as two. */
export const widthOf = (text: string): number => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);
const isSentence = (text: string): boolean =>
  /[^.][.。!！?？]["”]?$/.test(text) && !/\b(sb|sth|etc)\.$/.test(text);

/** Cuts a meaning to its first few senses, and a word to its first form. Sentences stay whole. */
export function shorten(face: string, otherFace: string): string {
  const [, characters, pinyin = ''] = WORD_AND_PINYIN.exec(face) ?? [];
  if (TONE_MARK.test(pinyin) && otherFace && otherFace !== characters) return characters;
  const first = otherFace.split(/[,;，；]/, 1)[0];
  const explainsWord =
    !isSentence(otherFace) &&
    first.split(' ').length <= 4 &&
    widthOf(first) <= (CJK_LETTER.test(first) ? 10 : 30);
  if (!explainsWord || isSentence(face) || face.length < 7) return face;
  // Within one language, as under an idiom, a comma is part of the explanation.
  const translates = scriptOf(face) !== scriptOf(otherFace) && /\p{L}/u.test(otherFace);
  const word = translates && scriptOf(face) === 'other' && face.replace(OTHER_FORMS, '');
  if (word && word !== face && !/[,;]/.test(word)) return word;
  const bare = face.replace(NOTE, (note) => '_'.repeat(note.length));
  const ends = [...bare.matchAll(translates ? /[;；，、]|,(?!\d)/g : /[;；]/g)].map(({ index }) => index);
  const fitting = [...ends, face.length]
    .slice(0, MOST_SENSES)
    .map((end) => face.slice(0, end).trim())
    .filter((senses, index) => index === 0 || widthOf(senses) <= MEANING_WIDTH);
  const senses = fitting[fitting.length - 1];
  const tooWide = translates && widthOf(senses) > MEANING_WIDTH;
  return (tooWide && senses.replace(NOTE, '').replace(/ +/g, ' ').trim()) || senses || face;
}
