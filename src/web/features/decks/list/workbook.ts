import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { CellValue, Sheet } from 'hucre';
// The package's main entry has look-behind patterns, which Safari before 16.4 cannot load.
import { readXlsx } from 'hucre/xlsx';
import { format } from 'numfmt';
import { DAY_MS } from '../../../../game/days.ts';
import type { FileText, ListProblem } from './source.ts';
import { MAX_LIST_ROWS, writeTable } from './table.ts';

const MAX_UNPACKED_BYTES = 16 * 1024 * 1024;
const MAX_SHEETS = 200;
/**
 * The reader fills in every cell up to a sheet's farthest one, even if that is empty, so it is given a range.
 * It looks at a corner of each sheet to see which hold something, and then reads one of them.
 */
const [CORNER, WHOLE_LIST] = ['A1:Z200', `A1:AZ${MAX_LIST_ROWS + 1}`];
/** In a spreadsheet's count of days. */
const DAYS_BEFORE_1970 = 25_569;
/** Spreadsheets count a 29 February 1900 that never was, so the days before it are numbered one lower. */
const FIRST_OF_MARCH_1900 = 61;

/** A workbook names these formats only by number, and the reader does not know what the numbers mean in China. */
const CHINESE_FORMATS: Record<string, readonly number[]> = {
  'yyyy/m/d': [14],
  'yyyy"年"m"月"': [27, 36, 50, 52, 57],
  'm"月"d"日"': [28, 29, 51, 53, 54, 58],
  'm-d-yy': [30],
  'yyyy"年"m"月"d"日"': [31],
  'h"时"mm"分"': [32, 34, 55],
  'h"时"mm"分"ss"秒"': [33, 35, 56],
};

/** From the archive's index, unpacking nothing. No part is ever unpacked past the size that it declares. */
function unpackedBytes(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      // A part that declares no size could be as large as deflate can make it.
      if (isXml({ name })) total += originalSize || size * 1032;
      return false;
    },
  });
  return total;
}

const isXml = ({ name }: { name: string }): boolean => /\.(xml|rels)$/i.test(name);

/** The workbook without its pictures, and with the Chinese formats written out ahead of its own. */
function withChineseFormats(bytes: Uint8Array): Uint8Array {
  const parts = unzipSync(bytes, { filter: isXml });
  const formats = Object.entries(CHINESE_FORMATS).flatMap(([code, ids]) =>
    ids.map((id) => `<numFmt numFmtId="${id}" formatCode='${code}'/>`),
  );
  const styles = parts['xl/styles.xml'];
  if (styles)
    parts['xl/styles.xml'] = strToU8(
      strFromU8(styles).replace(/<(\w+:)?styleSheet[^>]*[^/]>/, `$&<numFmts>${formats.join('')}</numFmts>`),
    );
  return zipSync(parts, { level: 0 });
}

/** A value as the spreadsheet shows it: 7 in the format `000` is 007, and the date that Excel made of 1/2 is 1/2. */
function shown(value: CellValue, pattern = 'General'): string {
  if (value === null || typeof value === 'string') return value ?? '';
  if (!(value instanceof Date)) return format(pattern, value, { throws: false });
  const days = value.getTime() / DAY_MS + DAYS_BEFORE_1970;
  return format(pattern, days < FIRST_OF_MARCH_1900 && days >= 1 ? days - 1 : days, { throws: false });
}

const widthOf = (values: readonly CellValue[]): number =>
  values.findLastIndex((value) => value !== null && value !== '') + 1;

/** Empty rows stay as empty lines, so that a line's number is its row's. */
function textOf({ rows, cells }: Sheet): string {
  // A row of one cell gets an empty second one, so that the commas or spaces in it do not divide it.
  const least = rows.some((values) => widthOf(values) > 1) ? 2 : 1;
  const table = rows.map((values, row) =>
    values
      .slice(0, widthOf(values) && Math.max(least, widthOf(values)))
      .map((value, column) => shown(value, cells?.get(`${row},${column}`)?.style?.numFmt)),
  );
  return writeTable(table).trimEnd();
}

/** Reads the sheet that is named, or else the first that has two cells in a row. */
export async function readWorkbook(bytes: Uint8Array, name?: string): Promise<FileText | ListProblem> {
  try {
    if (unpackedBytes(bytes) > MAX_UNPACKED_BYTES) return { problem: 'too-large' };
    const workbook = withChineseFormats(bytes);
    const corners = await readXlsx(workbook, {
      range: CORNER,
      sheets: ({ hidden, veryHidden }, index) => !hidden && !veryHidden && index < MAX_SHEETS,
    });
    const used = corners.sheets.filter(({ rows }) => rows.some(widthOf));
    const hasPairs = ({ rows }: Sheet): boolean =>
      rows.some((values) => values.filter((value) => value !== null).length > 1);
    const sheet = (
      used.find((one) => one.name === name) ??
      used.find(hasPairs) ??
      used[0] ??
      corners.sheets[0]
    ).name;
    const [whole] = (await readXlsx(workbook, { range: WHOLE_LIST, readStyles: true, sheets: [sheet] }))
      .sheets;
    if (widthOf(whole.rows[MAX_LIST_ROWS] ?? []) > 0) return { problem: 'too-large' };
    return { text: textOf(whole), sheet, sheets: used.map((one) => one.name) };
  } catch {
    return { problem: 'not-a-workbook' };
  }
}
