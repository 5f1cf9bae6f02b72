// Which separator a list uses, and how it divides a line into cells.
import Papa from 'papaparse';
import { splitEntry } from './entry.ts';
import { NUMBERED_HEADING, OTHER_LETTER, scriptOf } from './notation.ts';

/** Stands for the spaces of a line that is all Chinese, which has none inside its phrases. */
const CJK_SPACE = '\u3000';
/** When two divide as many lines, the earlier is used, since it is less likely to be part of a face. */
const SEPARATORS = ['\t', '|', ' - ', ' – ', ' — ', '——', '：', ': ', ';', ',', CJK_SPACE, '，', '；'];
/** These are inside many faces, so they divide only a line that nothing else divides. */
const WEAK_SEPARATORS = [' = ', '=', '＝', '→', '  ', ' '];
/** A quotation mark that is still open after this many lines was only a quotation mark. */
const MAX_LINES_IN_ROW = 12;

const SUBTRACTION = /\d - \d.*[=＝,，]/;

export const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell.trim());

/** Gives nothing if the text is not exactly one row of CSV. */
function quotedCells(text: string, delimiter: string): string[] | undefined {
  // CSV has no space before an opening quotation mark, but people type one.
  const tight = text
    .split(delimiter)
    .map((part) => part.replace(/^ +(?="[^"])/, ''))
    .join(delimiter);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? data[0] : undefined;
}

export function plainCells(line: string, separator: string): string[] {
  if (separator === CJK_SPACE && (scriptOf(line) !== 'cjk' || OTHER_LETTER.test(line))) return [line];
  if (separator === '  ') return line.trim().split(/\s{2,}/);
  if (separator === ' ' || separator === CJK_SPACE) return line.trim().split(/\s+/);
  return (separator === '|' ? line.replace(/^\s*\|(.*)\|\s*$/, '$1') : line).split(separator);
}

/** A spreadsheet quotes a cell that holds a separator or a line break, so a row can take several lines. */
export function quotedRowAt(
  lines: readonly string[],
  start: number,
  separator: string,
): [string[], number] | undefined {
  if (!lines[start].split(separator).some((cell) => cell.trimStart().startsWith('"'))) return undefined;
  for (let length = 1; length <= MAX_LINES_IN_ROW; length++) {
    const cells = quotedCells(lines.slice(start, start + length).join('\n'), separator);
    if (cells) return [cells, length];
  }
  return undefined;
}

const cellsOf = (line: string, separator: string): string[] =>
  quotedRowAt([line], 0, separator)?.[0] ?? plainCells(line, separator);

/**
 * A separator divides a line only if it stands where the line first changes script. In `river 河，江` the
 * change comes before the comma, so the comma is part of the meaning. Nobody types a tab into a face.
 */
function divides(separator: string, line: string): boolean {
  const cells = filled(cellsOf(line, separator));
  if (cells.length < 2 || (separator === ' - ' && SUBTRACTION.test(line))) return false;
  if (separator === '=' && / =\S/.test(line)) return false;
  const scripts = cells
    .filter((cell) => !NUMBERED_HEADING.test(cell))
    .map(scriptOf)
    .filter((script) => script !== 'none');
  if (separator === '\t' && scripts.length > 1) return true;
  // In `big adj. large, huge` the script never changes, but the meaning has begun before the comma.
  const meaningBegun =
    scriptOf(cells[0]) === 'other' && scriptOf(splitEntry(cells[0], false)?.[2] ?? '') === 'other';
  return !meaningBegun && scripts.find((script) => script === 'mixed' || script !== scripts[0]) !== 'mixed';
}

export const hasStrongSeparator = (line: string): boolean =>
  SEPARATORS.some((separator) => divides(separator, line));

/** What one line says about the list's separator. It votes for '' if it is an entry that needs none. */
function votesOf(line: string): [separator: string, weight: number][] {
  const strong = SEPARATORS.filter((separator) => divides(separator, line));
  // A semicolon with a space after it more often parts two senses than two cells.
  const weightOf = (separator: string): number =>
    separator === '\t' ? 2 : separator === ';' && line.includes('; ') ? 0.9 : 1;
  if (strong.length > 0) return strong.map((separator) => [separator, weightOf(separator)]);
  if (splitEntry(line, false)) return [['', 1]];
  const weak = WEAK_SEPARATORS.find((separator) => divides(separator, line));
  return weak ? [[weak, 0.4]] : [];
}

/** Gives '' for a list whose lines mostly divide where their script changes, or do not divide at all. */
export function separatorOf(lines: readonly string[]): string {
  const votes = lines.flatMap(votesOf);
  const totalFor = (candidate: string): number =>
    votes.reduce((sum, [separator, weight]) => sum + (separator === candidate ? weight : 0), 0);
  const candidates = [...SEPARATORS, '', ...WEAK_SEPARATORS];
  const totals = candidates.map(totalFor);
  return votes.length > 0 ? candidates[totals.indexOf(Math.max(...totals))] : '';
}

/** The commonest number of cells, or the smaller of two that are as common. */
export function usualWidth(lines: readonly string[], separator: string): number {
  const widths = lines.map((line) => cellsOf(line, separator).length).filter((width) => width > 1);
  const count = (width: number): number => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((one, other) => count(other) - count(one) || one - other)[0] ?? 2;
}

/** Divides a line by itself into a front and a back, or leaves it whole. */
export function twoCells(line: string): string[] {
  const separator = separatorOf([line]);
  const entry = splitEntry(line, false);
  if (!separator) return entry ? [entry[0], entry[2]] : [line];
  const [front, ...rest] = filled(cellsOf(line, separator));
  if (rest.length > 1 && entry) return [entry[0], entry[2]];
  if (rest.length < 2 || separator !== ' ') return [front, rest.join(separator)];
  // Among several words, only a row's number or a picture at the end shows where the back begins.
  return /^(\d+[.、] \S+|.+(?= \p{ExtPict})) (\S+)$/u.exec(line.trim())?.slice(1) ?? [line];
}

/** Reads a line of a list that has a separator. `width` is the number of cells that most of its lines have. */
export function separatedCells(
  line: string,
  separator: string,
  width: number,
  mayBeTitle: boolean,
): string[] {
  const cells = plainCells(line, separator);
  // People switch between `,` and `，`, and type commas under the cells that they pasted.
  if (cells.length === 1) return mayBeTitle && !',， '.includes(separator) ? cells : twoCells(line);
  if ('\t|'.includes(separator)) return cells;
  const extra = filled(cells.slice(width));
  if (width === 2 && filled(cells).length > 1 && (extra.length > 0 || !divides(separator, line)))
    if (separator === ' ' || splitEntry(line, false)) return twoCells(line);
  // Cells past the usual number are the rest of a meaning that has the separator inside it.
  return extra.length > 0
    ? [...cells.slice(0, width - 1), [cells[width - 1], ...extra].join(separator)]
    : cells;
}
