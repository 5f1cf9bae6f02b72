// A list as text: typed, pasted from a spreadsheet, or exported as CSV or by Quizlet or Anki.
import Papa from 'papaparse';
import { readAnkiSettings } from './read-anki.ts';
import {
  type Cells,
  hasTwoFaces,
  type List,
  type ListProblem,
  MAX_LIST_ROWS,
  readRows,
} from './read-rows.ts';

/** Ten times what the largest deck takes. */
export const MAX_LIST_LENGTH = 250_000;

/** Of two that split as many lines, the earlier is the less likely to be part of a face. */
const SEPARATORS = ['\t', ';', ',', '，', '；'];
/** These are in many faces, so they count only in a list that has none of the others. */
const LOOSE_SEPARATORS = [' - ', ' = ', '|', ' ', '='];
/** A quotation mark that is still open after so many lines was only a quotation mark. */
const MAX_LINES_IN_ROW = 6;
/** A chat puts a fence round a list, and a rule under a table's header. */
const DECORATION = /^(```[a-z]*|\|[-:| ]+\|)$/;

/** Nothing, if the text is not one row of CSV. */
function quotedCells(text: string, delimiter: string): string[] | undefined {
  // CSV has no space before an opening quotation mark, but people type one.
  const tight = text
    .split(delimiter)
    .map((part) => part.replace(/^ +(?="[^"])/, ''))
    .join(delimiter);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? data[0] : undefined;
}

/** Spaces are inside a face, as in `ice cream 冰淇淋`, if the line turns to or from Chinese just once. */
function spacedCells(line: string): string[] {
  const words = line.trim().split(/\s+/);
  const rowNumber = words.length > 2 && /^\d+[.、]?$/.test(words[0]) ? words.splice(0, 1) : [];
  const isChinese = words.map((word) => /\p{sc=Han}/u.test(word));
  const turn = isChinese.indexOf(!isChinese[0]);
  if (turn < 0 || isChinese.includes(isChinese[0], turn)) return [...rowNumber, ...words];
  return [...rowNumber, words.slice(0, turn).join(' '), words.slice(turn).join(' ')];
}

/** A spreadsheet quotes a cell that holds a separator or a line break. Quizlet and people quote nothing. */
function rowAt(
  lines: readonly string[],
  start: number,
  separator: string,
): { cells: string[]; length: number } {
  const plain = separator === ' ' ? spacedCells(lines[start]) : lines[start].split(separator);
  if (plain.some((cell) => cell.trimStart().startsWith('"')))
    for (let length = 1; length <= MAX_LINES_IN_ROW; length++) {
      const cells = quotedCells(lines.slice(start, start + length).join('\n'), separator);
      if (cells) return { cells, length };
    }
  return { cells: plain, length: 1 };
}

function likeliestSeparator(lines: readonly string[], separators: readonly string[]): string | undefined {
  const sample = lines.filter((line) => line.trim()).slice(0, 50);
  const scores = separators.map((separator) => {
    const count = sample.filter((line) => hasTwoFaces(rowAt([line], 0, separator).cells)).length;
    // Nobody types a tab into a face.
    return separator === '\t' ? count * 2 : count;
  });
  const best = Math.max(...scores);
  return best > 0 ? separators[scores.indexOf(best)] : undefined;
}

function linesOf(text: string): string[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .split(/\r\n|[\r\n\u2028]/)
    .map((line) => (DECORATION.test(line.trim()) ? '' : line));
  // Quizlet can put all the cards on one line, with semicolons between them.
  const cards = text.trim().split(';').filter(Boolean);
  const oneLine = lines.filter((line) => line.trim()).length === 1;
  return oneLine && cards.length > 1 && cards.every((card) => /[\t,]/.test(card)) ? cards : lines;
}

export function readList(text: string): List | ListProblem {
  if (text.length > MAX_LIST_LENGTH) return { problem: 'too-large' };
  const lines = linesOf(text);
  const anki = readAnkiSettings(lines);
  const [, namedForExcel] = /^sep=(.)$/i.exec(lines[0]) ?? [];
  const first = namedForExcel ? 1 : anki.lineCount;
  const named = namedForExcel ?? anki.separator;
  const body = lines.slice(first);
  const separator =
    named ?? likeliestSeparator(body, SEPARATORS) ?? likeliestSeparator(body, LOOSE_SEPARATORS) ?? '\t';
  const rows: Cells[] = [];
  for (let index = first; index < lines.length && rows.length <= MAX_LIST_ROWS; ) {
    let { cells, length } = rowAt(lines, index, separator);
    // People switch between `,` and `，`, and type commas under what they pasted. A title may hold either.
    const mayBeTitle = rows.length === 0 && !',，'.includes(separator);
    if (cells.length === 1 && length === 1 && !named && !mayBeTitle)
      ({ cells, length } = rowAt(lines, index, likeliestSeparator([lines[index]], SEPARATORS) ?? separator));
    if (cells.some((cell) => cell.trim())) rows.push({ line: index + 1, cells: anki.shown(cells) });
    index += length;
  }
  return rows.length > MAX_LIST_ROWS ? { problem: 'too-many-rows' } : readRows(rows);
}
