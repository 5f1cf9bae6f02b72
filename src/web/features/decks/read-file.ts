import { analyse } from 'chardet';
import { MAX_LIST_LENGTH, readList } from './read-list.ts';
import type { ListProblem } from './read-rows.ts';
import type { SheetList } from './read-workbook.ts';

/** Check a file's size against this before reading it. */
export const MAX_LIST_FILE_BYTES = 4 * 1024 * 1024;

/** What Excel, WPS and Notepad save in Chinese or as Unicode. A short list is too little to tell more apart. */
const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'GB18030'];

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

function decode(bytes: Uint8Array): string | undefined {
  const match = analyse(bytes).find(({ name }) => ENCODINGS.includes(name));
  try {
    return match && new TextDecoder(match.name, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Goes by the file's content, never its name. It rejects only if the reader of workbooks cannot be loaded. */
export async function readListFile(bytes: Uint8Array, sheetName?: string): Promise<SheetList | ListProblem> {
  if (bytes.length > MAX_LIST_FILE_BYTES) return { problem: 'too-large' };
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(OLD_OFFICE)) return { problem: 'old-or-locked' };
  if (startsWith(ZIP)) return (await import('./read-workbook.ts')).readWorkbook(bytes, sheetName);
  if (bytes.length > MAX_LIST_LENGTH * 3) return { problem: 'too-large' };
  const text = decode(bytes);
  if (text === undefined) return { problem: bytes.includes(0) ? 'not-text' : 'unknown-encoding' };
  return text.includes('\0') ? { problem: 'not-text' } : readList(text);
}
