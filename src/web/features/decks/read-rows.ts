// From the cells of a list, wherever they came from, to its cards.
import { type Card, MAX_CARDS, MAX_FACE_LENGTH } from '../../../content/decks/deck.ts';
import { cleanFace, fitsIn } from '../../../formats/deck.ts';

/** Room for a list well past a deck's limit to be shown and cut down. */
export const MAX_LIST_ROWS = 2000;

export interface Cells {
  /** From 1, as an editor or a spreadsheet numbers it. */
  readonly line: number;
  readonly cells: readonly string[];
}

export type Refusal = 'one-face' | 'extra-cells' | 'too-long' | 'duplicate' | 'past-limit';

/** Its cells are the front, the back, and then any others with content. `text` is all of them, to show. */
export type Row = Cells & { readonly text: string } & (
    | { readonly card: Card }
    | { readonly reason: Refusal }
  );

export interface List {
  /** Every row with content, but for the title. */
  readonly rows: readonly Row[];
  /** The first row with two faces, if it seems to name the columns. It is among the rows all the same. */
  readonly header?: Row;
  readonly title?: string;
}

export interface ListProblem {
  /** `old-or-locked` is an `.xls` or a workbook with a password, which look the same from outside. */
  readonly problem:
    | 'too-large'
    | 'too-many-rows'
    | 'old-or-locked'
    | 'not-a-workbook'
    | 'not-text'
    | 'unknown-encoding';
}

const COLUMN_NAME =
  /^((front|back|term|definition|word|meaning|translation|question|answer|english|chinese|pinyin|character|picture)s?|正面|[背反]面|[单生]词|[单生]字|词[语汇]|[释词]义|意思|翻译|[中英][文语]|汉[字语]|拼音|题目|问题|算式|答案|得数|图片)+$/i;

const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);

export const hasTwoFaces = (cells: readonly string[]): boolean =>
  cells.filter((cell) => cell.trim()).length > 1;

/** Says of each row whether it is a card. Call it again after a row is mended or left out. */
export function judgeRows(rows: readonly Cells[]): Row[] {
  const seen = new Set<string>();
  const judge = ([front, back, ...others]: string[]): { card: Card } | { reason: Refusal } => {
    if (!front || !back) return { reason: 'one-face' };
    if (others.some(Boolean)) return { reason: 'extra-cells' };
    if (!fitsIn(front, MAX_FACE_LENGTH) || !fitsIn(back, MAX_FACE_LENGTH)) return { reason: 'too-long' };
    const faces = [front, back].sort().join('\n');
    if (seen.has(faces)) return { reason: 'duplicate' };
    if (seen.size === MAX_CARDS) return { reason: 'past-limit' };
    seen.add(faces);
    return { card: { front, back } };
  };
  return rows.map((row) => {
    const cells = row.cells.map(cleanFace);
    return { line: row.line, cells, text: filled(cells).join(' | '), ...judge(cells) };
  });
}

/** Whether the column counts 1, 2, 3… under at most one heading. */
function numbersRows(table: readonly Cells[], column: number): boolean {
  const counts = (rows: readonly Cells[]): boolean =>
    rows.length > 1 &&
    rows.every(({ cells }, index) => cells[column]?.replace(/[.、]$/, '') === `${index + 1}`);
  return counts(table) || counts(table.slice(1));
}

/** Puts the faces first. They are in the first two columns that most rows fill, after any row numbers. */
function facesFirst(rows: readonly Cells[]): Cells[] {
  const table = rows.filter(({ cells }) => hasTwoFaces(cells));
  const uses: number[] = [];
  for (const { cells } of table)
    cells.forEach((cell, column) => {
      if (cell) uses[column] = (uses[column] ?? 0) + 1;
    });
  const columns = uses.flatMap((count, column) => (count * 2 >= table.length ? [column] : []));
  const numbers = columns.length > 2 && numbersRows(table, columns[0]) ? columns.shift() : undefined;
  const [front, back] = columns.length > 1 ? columns : [0, 1];
  return rows.map(({ line, cells }) => {
    if (filled(cells).length === 1 && !cells[back]) return { line, cells: [...filled(cells), ''] };
    const others = cells.filter((cell, column) => cell && ![numbers, front, back].includes(column));
    return { line, cells: [cells[front] ?? '', cells[back] ?? '', ...others] };
  });
}

export function readRows(source: readonly Cells[]): List | ListProblem {
  const all = source
    .map(({ line, cells }) => ({ line, cells: cells.map(cleanFace) }))
    .filter(({ cells }) => cells.some(Boolean));
  if (all.length > MAX_LIST_ROWS) return { problem: 'too-many-rows' };
  const titled = all.findIndex(({ cells }) => hasTwoFaces(cells)) > 0;
  const rows = judgeRows(facesFirst(all.slice(titled ? 1 : 0)));
  const top = rows.find(({ cells }) => hasTwoFaces(cells));
  return {
    rows,
    header: top?.cells.some((cell) => COLUMN_NAME.test(cell.replace(/[\s:：]/g, ''))) ? top : undefined,
    title: titled ? filled(all[0].cells)[0] : undefined,
  };
}

export function cardsOf(rows: readonly Row[]): Card[] {
  return rows.flatMap((row) => ('card' in row ? [row.card] : []));
}
