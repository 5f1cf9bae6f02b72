// The second step of reading a list: choosing the two columns that hold the faces.
import {
  CJK_LETTER,
  NUMBERED_HEADING,
  ONLY_PART_OF_SPEECH,
  replacePhonetics,
  type Script,
  SYLLABLE,
  scriptOf,
  shareOf,
  TONE_MARK,
} from './notation.ts';

/** The front's column and the back's, from 0. */
export type Pair = readonly [front: number, back: number];

/** What a column holds. A `sound` is pinyin or kana, and an `aside` is anything that makes a poor face. */
type Role = 'word' | 'meaning' | 'text' | 'sound' | 'number' | 'section' | 'aside';

/** Each line is one thing that a header can name, in English and in Chinese. The first line that fits counts. */
const NAMES: readonly (readonly [Role, RegExp])[] = [
  ['aside', /^(examples?|sample|notes?|tags?|audio|remarks?)|例句|造句|组词|备注|搭配|出处/],
  ['meaning', /(meaning|definition|translation|explanation)s?$|[释词意含]义|[釋意]義|意思|翻译|解释|译文/],
  ['aside', /^(phonetics?|ipa|pronunciation|(uk|us)phone)|音标|音標|[英美发]音/],
  ['aside', /^(pos|partofspeech|word(class|type)|type)$|词性|詞性/],
  ['number', /^(#|no|id|number|index|rank)$|序号|序號|编号/],
  ['number', /^(page|level|grade)$|页码|年级|等级/],
  ['section', /^(unit|lesson|chapter|section|module|category|topic|单元|單元|课|课文|课次|分类|类别)$/],
  ['sound', /^(pinyin|reading|kana|hiragana|romaji)$|拼音|读音|注音|假名/],
  ['meaning', /^(back|[背反]面)$/],
  ['meaning', /^(answers?|答案|得数)$/],
  [
    'word',
    /^(english|new)?(words?|terms?|vocab(ulary)?|expression|phrases?)$|[单生]词|單[字詞]|词[语汇组]|短语/,
  ],
  ['word', /^(characters?|hanzi|kanji|simplified)$|[生汉漢]字|简体/],
  ['word', /^(idioms?|成语)$/],
  ['word', /^(front|正面)$/],
  ['word', /^(questions?|题目|问题|算式)$/],
  ['text', /^(english|英[文语])$/],
  ['text', /^(chinese|中文|汉语)$/],
  ['text', /^(spanish|french|german|japanese|korean|arabic|[日法德韩][文语])$/],
  ['text', /^(sentences?|句子)$/],
  ['text', /^(traditional|繁体)$/],
  ['text', /^(pictures?|图片)$/],
];
const LONGEST_NAME = 20;
const SAMPLE_ROWS = 200;
const PINYIN_WORD = new RegExp(`^(?:${SYLLABLE}){1,6}$`, 'i');
const ROMAJI_WORD =
  /^(?:(?:[kstnhmyrwgzdbpfj]|sh|ch|ts|[kstpc](?=[kstpc])[kstpc]h?)?y?[aiueoāīūēō]|n(?![aiueoy]))+$/;
const KANA = /^[\p{sc=Hira}\p{sc=Kana}ー\p{P} ]+$/u;

function nameOf(cell: string): (typeof NAMES)[number] | undefined {
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[\s:._-]/g, '');
  return text.length > LONGEST_NAME ? undefined : NAMES.find(([, pattern]) => pattern.test(text));
}

/** A header names at least two different things, so `question, 问题` is a card. */
export function isHeader(cells: readonly string[]): boolean {
  const names = cells.filter(Boolean).map(nameOf);
  return new Set(names.filter(Boolean)).size > 1 && shareOf(names, Boolean) >= 0.5;
}

interface Column {
  readonly index: number;
  readonly role: Role;
  readonly script: Script;
  readonly meanLength: number;
  /** The share of the rows that fill it. */
  readonly use: number;
}

const spells =
  (pattern: RegExp) =>
  (cell: string): boolean =>
    /\p{L}/u.test(cell) &&
    cell.split(/[\s\p{P}]+/u).every((word) => !word || (word.length < 25 && pattern.test(word)));

/** `before` is the column to the left. */
function roleOf(cells: readonly string[], before: readonly string[]): Role {
  const mostly = (test: (cell: string) => boolean): boolean => shareOf(cells, test) > 0.7;
  if (mostly((cell) => NUMBERED_HEADING.test(cell))) return 'section';
  if (mostly((cell) => /^[(（]?(p\.? ?)?[\d０-９]+([.,]\d+)?[.、)）]?$/i.test(cell))) return 'number';
  if (mostly((cell) => ONLY_PART_OF_SPEECH.test(cell) || /^https?:|\.(mp3|png|jpg)$/.test(cell)))
    return 'aside';
  if (
    mostly(
      (cell) =>
        /[\u0250-\u0260\u0262-\u02ff]/.test(cell.replace(/\[.*\]|\/.*\//, '')) ||
        !replacePhonetics(cell, () => '').trim(),
    )
  )
    return 'aside';
  // Many English words, such as `hike`, are also pinyin without its tones.
  const mayBePinyin = before.some((cell) => CJK_LETTER.test(cell)) || mostly((cell) => TONE_MARK.test(cell));
  const afterKana = before.some((cell) => KANA.test(cell));
  if ((mayBePinyin && mostly(spells(PINYIN_WORD))) || mostly((cell) => KANA.test(cell))) return 'sound';
  if (afterKana && mostly(spells(ROMAJI_WORD))) return 'sound';
  // A column that keeps repeating itself is a level or a category.
  return new Set(cells).size * 3 <= cells.length ? 'aside' : 'text';
}

function describe(rows: readonly (readonly string[])[], header: readonly string[]): Column[] {
  const width = Math.max(0, ...rows.map((cells) => cells.length));
  const columns: Column[] = [];
  for (let index = 0; index < width; index++) {
    const cells = rows.map((row) => row[index]).filter(Boolean);
    if (cells.length === 0) continue;
    const named = nameOf(header[index] ?? '')?.[0];
    const before = rows.map((row) => row[index - 1] ?? '');
    const scripts = cells.map(scriptOf);
    // A column that quotes an earlier one, as 如果 quotes 如, holds examples of it and not its meaning.
    const quotes = ({ index: earlier, role }: Column): boolean =>
      role !== 'number' &&
      shareOf(rows, (row) => Boolean(row[earlier] && row[index]?.includes(row[earlier]))) > 0.7;
    columns.push({
      index,
      role: named ?? (columns.some(quotes) ? 'aside' : roleOf(cells, before)),
      script: shareOf(scripts, (script) => script === 'cjk' || script === 'mixed') > 0.5 ? 'cjk' : 'other',
      meanLength: cells.join('').length / cells.length,
      use: cells.length / rows.length,
    });
  }
  return columns;
}

/** The first of the columns that score highest. */
function best(columns: readonly Column[], score: (column: Column) => number): Column {
  const total = (column: Column): number => score(column) - (column.use < 0.5 ? 10 : 0);
  return columns.reduce((leader, column) => (total(column) > total(leader) ? column : leader));
}

const AS_FRONT: Record<Role, number> = {
  word: 5,
  text: 4,
  meaning: 3,
  sound: 2,
  number: 1,
  aside: 0,
  section: -1,
};
const AS_BACK: Record<Role, number> = {
  meaning: 6,
  word: 2,
  text: 2,
  sound: 3,
  number: 1,
  aside: 0,
  section: -1,
};

/** A word's meaning is in another script, or is much longer than the word. Failing that, its sound will do. */
function choosePair(columns: readonly Column[]): [Column, Column] {
  const used = columns.filter(({ use }) => use >= 0.5);
  const [one, other, third] = columns.length === 2 ? columns : used;
  if (other && !third) return one.role === 'meaning' && other.role === 'word' ? [other, one] : [one, other];
  const front = best(columns, ({ role }) => AS_FRONT[role]);
  const explains = ({ script, meanLength }: Column): number =>
    script !== front.script ? 3 : script === 'cjk' && meanLength > 2.5 * front.meanLength + 2 ? 2 : 0;
  const others = columns.filter((column) => column !== front);
  return [
    front,
    best(
      others,
      (column) =>
        AS_BACK[column.role] + (['meaning', 'word', 'text'].includes(column.role) ? explains(column) : 0),
    ),
  ];
}

/**
 * To save paper, a sheet often has the same columns two or three times side by side. Gives the distance to each
 * repeat. An example and its translation look like a repeat too, but are much longer.
 */
function repeatsOf(columns: readonly Column[], [front, back]: [Column, Column]): number[] {
  const isLike = (one: Column, other?: Column): boolean =>
    other?.role === one.role && other.script === one.script && other.meanLength < 2 * one.meanLength + 1;
  if (front.script === back.script && back.role !== 'number') return [];
  return columns
    .map(({ index }) => index - front.index)
    .filter((by) => by > Math.abs(back.index - front.index))
    .filter((by) =>
      [front, back].every((one) =>
        isLike(
          one,
          columns.find(({ index }) => index === one.index + by),
        ),
      ),
    );
}

export interface Layout {
  /** Every column that holds something. */
  readonly columns: readonly number[];
  /** The columns of the faces, and then those of each repeat beside them. */
  readonly pairs: readonly Pair[];
  /** The column that says which unit a row belongs to. */
  readonly section?: number;
  /** The column of kana, which is the front of a Japanese word that has no kanji. */
  readonly kana?: number;
}

/** Give it the rows with two cells or more, and the header's cells if there is a header. */
export function guessLayout(rows: readonly (readonly string[])[], header: readonly string[]): Layout {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const columns = describe(
    rows.filter((_, index) => index % step === 0),
    header,
  );
  if (columns.length < 2) return { columns: [0, 1], pairs: [[0, 1]] };
  const pair = choosePair(columns);
  return {
    columns: columns.map(({ index }) => index),
    pairs: [0, ...repeatsOf(columns, pair)].map((by) => [pair[0].index + by, pair[1].index + by]),
    section: columns.find((column) => column.role === 'section' && !pair.includes(column))?.index,
    kana: columns.find(
      (column) => column.role === 'sound' && column.script === 'cjk' && !pair.includes(column),
    )?.index,
  };
}
