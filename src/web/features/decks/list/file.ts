// A file becomes the text of a list, which is then read like one that was pasted.
import { analyse } from 'chardet';
import { ENCODINGS, type Encoding, type FileText, type ListProblem, MAX_LIST_FILE_BYTES } from './source.ts';

const UNICODE = ['UTF-8', 'UTF-16LE', 'UTF-16BE'];
/** The answers of the detector that are taken. A short list is too little for it to tell more apart. */
const DETECTED = [...UNICODE, 'GB18030'];

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/**
 * Goes by the file's content, never its name. `choice` is the sheet or the encoding that the teacher chose.
 * The promise rejects only if the reader of workbooks cannot be loaded.
 */
export async function readListFile(
  bytes: Uint8Array,
  choice: { sheet?: string; encoding?: Encoding } = {},
): Promise<FileText | ListProblem> {
  if (bytes.length > MAX_LIST_FILE_BYTES) return { problem: 'too-large' };
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(OLD_OFFICE)) return { problem: 'old-or-locked' };
  if (startsWith(ZIP)) return (await import('./workbook.ts')).readWorkbook(bytes, choice.sheet);
  const decoder = new TextDecoder(
    choice.encoding ?? analyse(bytes).find(({ name }) => DETECTED.includes(name))?.name ?? ENCODINGS[0],
  );
  const text = decoder.decode(bytes);
  if (text.includes('\0')) return { problem: 'not-text' };
  return { text, encoding: ENCODINGS.find((label) => label === decoder.encoding) };
}
