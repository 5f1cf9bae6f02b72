// The first step of reading a list: its text becomes rows of cells.
import Papa from 'papaparse';
import { cleanFace } from '../../../../formats/deck.ts';
import { readAnkiSettings } from './anki.ts';
import { isHeader } from './columns.ts';
import { entriesIn, splitEntry } from './entry.ts';
import { joinLines, MAX_LINE_LENGTH } from './lines.ts';
import { NUMBERED_HEADING, scriptOf, shareOf, TONE_MARK } from './notation.ts';
import {
  filled,
  plainCells,
  quotedRowAt,
  separatedCells,
  separatorOf,
  twoCells,
  usualWidth,
} from './separators.ts';

export const MAX_LIST_LENGTH = 2_000_000;
export const MAX_LIST_ROWS = 20_000;

export interface TableRow {
  /** From 1, as an editor or a spreadsheet numbers it. A line with several entries gives a row for each. */
  readonly line: number;
  readonly cells: readonly string[];
  /** The line is written as a heading, and is its row's only cell. */
  readonly isHeading?: boolean;
  /** There is an empty line above it. */
  readonly followsGap: boolean;
}

/** Guesses are made from this many lines. */
const SAMPLE_LINES = 100;
/** Markdown's code fences, rules, and the line under a table's header. */
const DECORATION = /^(```[a-z]*|\|[-:| ]+\||[-=*_]{3,})$/;

/** A heading in Markdown, a comment, or the letter above a part of a dictionary. */
const MARKED_HEADING = /^(?:#{1,6}|\/\/) +(?=[^\t]+$)|^(?=[A-Z]$)/;
/** Among words with their Chinese, the space in a line such as `Common verbs` or `Day 2` divides nothing. */
const ONLY_LATIN_WORDS = /^(\d+\. )?\p{sc=Latn}[\p{sc=Latn}\d ]*$/u;
const TITLE = /^[^\t]{2,40}((单词|词汇|生字|词语)表| (word|vocabulary) list)[^\t]{0,20}$/i;

/** Gives a function that reads a line of a list with no separator, as rows of word, sound and meaning. */
function entryReader(sample: readonly string[]): (line: string) => string[][] {
  const expectsPinyin = shareOf(sample, (line) => TONE_MARK.test(line)) > 0.5;
  const severalInLine = shareOf(sample, (line) => entriesIn(line).length > 1) >= 0.5;
  return (line) => {
    const names = plainCells(line, ' ');
    if (names.length > 2 && isHeader(names)) return [names];
    // A meaning may quote a word and so look like two entries, but hardly ever like three.
    const entries = entriesIn(line);
    return (severalInLine || entries.length > 2 ? entries : [line]).map((text) => {
      const entry = splitEntry(text, expectsPinyin);
      if (entry) return entry;
      const [front, back = ''] = twoCells(text);
      return [front, '', back];
    });
  };
}

function linesOf(text: string): string[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .split(/\r\n|[\r\n\u2028]/)
    .map((line) => (DECORATION.test(line.trim()) ? '' : line.replace(/\*\*(\p{L}[^*]*)\*\*/gu, '$1')));
  // Quizlet can put all the cards on one line, with semicolons between them.
  const cards = text.trim().split(';').filter(Boolean);
  const oneLine = filled(lines).length === 1;
  return oneLine && cards.length > 1 && cards.every((card) => /[\t,]/.test(card)) ? cards : lines;
}

const startOf = (line: string): string => line.slice(0, MAX_LINE_LENGTH);

function sampleOf(lines: readonly string[]): string[] {
  const step = Math.ceil(lines.length / SAMPLE_LINES);
  return lines.filter((_, index) => index % step === 0).map(startOf);
}

/** Gives a function that says whether one of these lines is a heading. */
function headingTest(lines: readonly string[]): (line: string) => boolean {
  // Where most lines start with `Unit 1` or the like, that is a column or a face.
  const hasUnits = shareOf(lines, (line) => NUMBERED_HEADING.test(line)) < 2 / 3;
  const isHeading = (line: string): boolean =>
    MARKED_HEADING.test(line.trim()) || (hasUnits && NUMBERED_HEADING.test(line.trim()));
  const [first = '', second = ''] = lines;
  const hasTitle = TITLE.test(first.trim()) || (isHeading(second) && !/[\t,，]./.test(first.trim()));
  return (line) => isHeading(line) || (hasTitle && line === first);
}

/** Gives nothing for a list with more lines or characters than the limits above. */
export function readTable(text: string): TableRow[] | undefined {
  if (text.length > MAX_LIST_LENGTH) return undefined;
  const written = linesOf(text);
  const anki = readAnkiSettings(written);
  const [, namedForExcel] = /^sep=(.)$/i.exec(written[0]) ?? [];
  const named = namedForExcel ?? anki.separator;
  const first = namedForExcel ? 1 : anki.lineCount;
  const body = filled(written.slice(first));
  if (body.length > MAX_LIST_ROWS) return undefined;

  const isHeading = headingTest(body);
  const entriesOf = (some: readonly string[]): string[] => filled(some).filter((line) => !isHeading(line));
  const joined = first > 0 ? written : joinLines(written, entriesOf(body), isHeading);
  const lines = joined.map((line) => line ?? '');
  const sample = sampleOf(entriesOf(lines.slice(first)));
  const separator =
    named ?? separatorOf(sample.map((line) => anki.shown?.(line.split('\t')).join('\t') ?? line));
  const width = separator ? usualWidth(sample, separator) : 0;
  const isBilingual = shareOf(sample, (line) => scriptOf(line) === 'mixed') > 0.5;
  const readEntries = entryReader(separator ? [] : sample);

  const rows: TableRow[] = [];
  let followsGap = false;
  const add = (line: number, cells: readonly string[], heading?: true): void => {
    const clean = cells.map((cell) => cleanFace(startOf(cell)));
    const isEmpty = !clean.some(Boolean);
    if (!isEmpty)
      rows.push({ line, cells: anki.shown?.(clean).map(cleanFace) ?? clean, isHeading: heading, followsGap });
    followsGap = isEmpty;
  };
  for (let index = first; index < lines.length; index++) {
    const [number, line] = [index + 1, startOf(lines[index])];
    if (!line.trim()) {
      followsGap = joined[index] !== null;
      continue;
    }
    const [quoted, length = 1] = (separator.length === 1 && quotedRowAt(lines, index, separator)) || [];
    const parts = filled(quoted ?? (/\S|\t/.test(separator) ? plainCells(line, separator) : [line]));
    const whole = parts.length === 1 ? parts[0] : line;
    // A row of three cells that starts with `Unit 1` is a card, with its unit in the first column.
    if (parts.length < 3 && (isHeading(line) || isHeading(whole)))
      add(number, [whole.trim().replace(MARKED_HEADING, '')], true);
    else if (quoted) add(number, quoted);
    else if (isBilingual && ONLY_LATIN_WORDS.test(line.trim())) add(number, [line]);
    else if (separator) add(number, separatedCells(line, separator, width, rows.length === 0));
    else for (const cells of readEntries(line)) add(number, cells);
    index += length - 1;
  }
  return rows;
}

/** Writes rows as a spreadsheet puts them on the clipboard, one row on each line. */
export function writeTable(rows: readonly (readonly string[])[]): string {
  return Papa.unparse(
    rows.map((cells) => cells.map(cleanFace)),
    { delimiter: '\t', newline: '\n' },
  );
}
