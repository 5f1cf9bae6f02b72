import { unzipSync } from 'fflate';
import type { CellValue, Sheet } from 'hucre';
// The package's main entry has look-behind patterns, which Safari before 16.4 cannot load.
import { readXlsx } from 'hucre/xlsx';
import { format } from 'numfmt';
import { type Cells, hasTwoFaces, type List, type ListProblem, readRows } from './read-rows.ts';

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
const DAY_MS = 86_400_000;
/** In a spreadsheet's count of days. */
const DAYS_BEFORE_1970 = 25_569;

export interface SheetList extends List {
  /** The names of the other sheets with content, for the page to offer. */
  readonly otherSheets?: readonly string[];
}

/** From the archive's index, unpacking nothing. The reader holds each part to the size that it declares. */
function unpackedBytes(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter: ({ size, originalSize }) => {
      // One that declares none could be as large as deflate can make it.
      total += originalSize || size * 1032;
      return false;
    },
  });
  return total;
}

/** As the spreadsheet shows them: 7 in the format `000` is 007, and the date that Excel made of 1/2 is 1/2. */
function shown(value: CellValue, pattern = 'General'): string {
  if (value === null || typeof value === 'string') return value ?? '';
  const number = value instanceof Date ? value.getTime() / DAY_MS + DAYS_BEFORE_1970 : value;
  return format(pattern, number, { throws: false });
}

function shownCells({ rows, cells }: Sheet): Cells[] {
  return rows.flatMap((values, row) => {
    const width = values.findLastIndex((value) => value !== null) + 1;
    if (width === 0) return [];
    const texts = values
      .slice(0, width)
      .map((value, column) => shown(value, cells?.get(`${row},${column}`)?.style?.numFmt));
    return [{ line: row + 1, cells: texts }];
  });
}

/** Reads the sheet named, or else the first that holds a list. */
export async function readWorkbook(bytes: Uint8Array, sheetName?: string): Promise<SheetList | ListProblem> {
  try {
    if (unpackedBytes(bytes) > MAX_UNPACKED_BYTES) return { problem: 'too-large' };
    const workbook = await readXlsx(bytes, {
      readStyles: true,
      sheets: (sheet) => !sheet.hidden && !sheet.veryHidden,
    });
    const sheets = workbook.sheets
      .map((sheet) => ({ name: sheet.name, rows: shownCells(sheet) }))
      .filter(({ rows }) => rows.length > 0);
    const chosen =
      sheets.find(({ name }) => name === sheetName) ??
      sheets.find(({ rows }) => rows.some(({ cells }) => hasTwoFaces(cells))) ??
      sheets[0];
    const list = readRows(chosen?.rows ?? []);
    return 'problem' in list
      ? list
      : { ...list, otherSheets: sheets.filter((sheet) => sheet !== chosen).map(({ name }) => name) };
  } catch {
    return { problem: 'not-a-workbook' };
  }
}
