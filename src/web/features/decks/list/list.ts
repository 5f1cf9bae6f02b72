// Puts the steps of reading a list together: from a table and the teacher's choices to cards.
import { type Card, MAX_FACE_LENGTH } from '../../../../content/decks/deck.ts';
import { fitsIn } from '../../../../formats/deck.ts';
import { guessLayout, isHeader, type Layout, type Pair } from './columns.ts';
import { numberingRemover, shorten, tidy } from './faces.ts';
import { NUMBERED_HEADING } from './notation.ts';
import type { TableRow } from './table.ts';

export type Refusal = 'one-face' | 'too-long' | 'duplicate' | 'error-cell' | 'picture-cell' | 'left-out';

/** A row of the table, or one of the pairs in a row that has several. */
export interface Row {
  /** Made from the row's cells, so that it stays the same while other lines are typed. */
  readonly key: string;
  readonly line: number;
  readonly section: string;
  /** Either face may be empty or too long. */
  readonly card: Card;
  /** A title, a heading or a header is part of the list's frame, and makes no card unless it is mended. */
  readonly frame?: 'title' | 'heading' | 'header';
  readonly isShortened?: boolean;
}

export interface List {
  readonly rows: readonly Row[];
  readonly title?: string;
  /** In the list's order. Rows above the first heading are in a section whose name is empty. */
  readonly sections: readonly string[];
  readonly columns: Layout['columns'];
  readonly pair: Pair;
  /** The cells of the header, and of the first few rows under it, for the page to show. */
  readonly header: readonly string[];
  readonly preview: readonly (readonly string[])[];
}

const PREVIEW_ROWS = 3;
const LINES_IN_TITLE = 3;
const filled = ({ cells }: TableRow): string[] => cells.filter(Boolean);

/**
 * A lone cell is a heading if it is at the top, is under an empty line, ends in a colon, or is numbered as the
 * words are not. Any other is a card that lacks its back.
 */
function frameOf(row: TableRow, index: number, table: readonly TableRow[]): 'heading' | 'header' | undefined {
  const [before, after] = [table[index - 1], table[index + 1]];
  const [first = '', ...others] = filled(row);
  if (others.length > 0)
    return (!before || filled(before).length === 1 || row.followsGap) && isHeader(row.cells)
      ? 'header'
      : undefined;
  if (!first) return undefined;
  if (row.isHeading) return 'heading';
  const standsApart =
    (index < LINES_IN_TITLE && table.slice(0, index).every((above) => filled(above).length === 1)) ||
    (row.cells[0] && row.followsGap && !after?.followsGap);
  const isNumbered =
    /\p{L} ?\d+$/u.test(first) || (/^\d+\. /.test(first) && !/^\d/.test(after?.cells[0] ?? ''));
  return after && (standsApart || isNumbered || /[:：]$|^【.*】$|^[一二三四五六七八九十]+、/.test(first))
    ? 'heading'
    : undefined;
}

/** Gives a function that tells repeats of a text apart: the second `Unit 1` becomes `Unit 1 (2)`. */
function repeatCounter(): (text: string) => string {
  const counts = new Map<string, number>();
  return (text) => {
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    return count > 1 ? `${text} (${count})` : text;
  };
}

/** `chosen` overrules the guess at the columns, and `wholeMeanings` turns the cutting of meanings off. */
export function readList(table: readonly TableRow[], chosen?: Pair, wholeMeanings = false): List {
  const frames = table.map(frameOf);
  const body = table
    .filter((row, index) => !frames[index] && filled(row).length > 1)
    .map(({ cells }) => cells);
  const named = table[frames.indexOf('header')]?.cells ?? [];
  // A header that was divided differently from its rows does not say what their columns hold.
  const header = body.some((cells) => cells.length >= named.length) ? named : [];
  const layout = guessLayout(body, header);
  const pairs =
    chosen?.every((column) => layout.columns.includes(column)) && `${chosen}` !== `${layout.pairs[0]}`
      ? [chosen]
      : layout.pairs;
  const removers = new Map(
    pairs.flat().map((column) => [column, numberingRemover(body.map((cells) => cells[column]))]),
  );
  const faceIn = (cells: readonly string[], column: number): string =>
    tidy(removers.get(column)?.(cells[column] ?? '') ?? '');

  const headings = table.filter((_, index) => frames[index] === 'heading').map((row) => filled(row)[0]);
  const hasUnits = headings.filter((heading) => NUMBERED_HEADING.test(heading)).length > 1;
  // Under `Unit 1`, a heading such as `Phrases` is still part of that unit.
  const startsSection = (heading: string): boolean => !hasUnits || NUMBERED_HEADING.test(heading);
  const headsNoCard = frames.slice(1, 3).includes('heading') && Boolean(frames[1]);
  const hasTitle =
    frames[0] === 'heading' && (headings.length === 1 || headsNoCard || !startsSection(headings[0]));

  // A unit that is only a number is shown with its column's name, as in `Unit 2`.
  const unitIn = (cells: readonly string[], column: number): string =>
    /^\d+$/.test(cells[column]) ? `${header[column] ?? ''} ${cells[column]}`.trim() : cells[column];

  const [keyOf, sectionNamed] = [repeatCounter(), repeatCounter()];
  let section = '';
  const rows = table.flatMap((row, index): Row[] => {
    const { line, cells } = row;
    const [first = '', second = ''] = filled(row);
    const frame = index === 0 && hasTitle ? 'title' : frames[index];
    if (frame === 'heading' && startsSection(first)) section = sectionNamed(first.replace(/[:：]$/, ''));
    if (!frame && layout.section !== undefined) section = unitIn(cells, layout.section) || section;
    const place = () => ({ key: keyOf(cells.join('\t')), line, section });
    const used = pairs.filter((pair) => pair.some((column) => cells[column]));
    if (frame || used.length === 0)
      return [{ ...place(), frame, card: { front: first, back: frame ? second : '' } }];
    return used.map((pair) => {
      const front = faceIn(cells, pair[0]) || (pairs === layout.pairs && cells[layout.kana ?? -1]) || '';
      const back = faceIn(cells, pair[1]);
      const card = wholeMeanings
        ? { front, back }
        : { front: shorten(front, back), back: shorten(back, front) };
      return { ...place(), card, isShortened: card.front !== front || card.back !== back };
    });
  });
  return {
    rows,
    title: hasTitle ? headings[0] : undefined,
    sections: [...new Set(rows.filter(({ frame, card }) => !frame && card.back).map((row) => row.section))],
    columns: layout.columns,
    pair: pairs[0],
    header,
    preview: body.slice(0, PREVIEW_ROWS),
  };
}

const SPREADSHEET_ERROR = /^#(N\/A|(VALUE|REF|DIV\/0|NUM|NULL|SPILL|CALC|UNKNOWN)!|NAME\?)$/;
/** WPS leaves this formula in a cell that holds a picture. Excel leaves `#VALUE!`. */
const PICTURE_FORMULA = /^=?(_xlfn\.)?DISPIMG\(/;

/** Why these two faces cannot be a card, whatever else is in the list. */
export function refusalOf({ front, back }: Card): Refusal | undefined {
  const faces = [front, back];
  if (faces.some((face) => PICTURE_FORMULA.test(face))) return 'picture-cell';
  if (faces.some((face) => SPREADSHEET_ERROR.test(face))) return 'error-cell';
  if (!front || !back) return 'one-face';
  return faces.every((face) => face.length <= MAX_FACE_LENGTH || fitsIn(face, MAX_FACE_LENGTH))
    ? undefined
    : 'too-long';
}
