// What the page knows about a list's file without loading the code that reads one.

export const MAX_LIST_FILE_BYTES = 4 * 1024 * 1024;

/** The encodings on offer for a file that is not Unicode. The first is what Excel and WPS save in China. */
export const ENCODINGS = ['gb18030', 'big5', 'shift_jis', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface FileText {
  readonly text: string;
  /** What the file was read as, if it is not Unicode. */
  readonly encoding?: Encoding;
  /** The sheet of a workbook that was read, and all its sheets that hold something. */
  readonly sheet?: string;
  readonly sheets?: readonly string[];
}

export interface ListProblem {
  /** `old-or-locked` is an `.xls` or a workbook with a password, which look the same from outside. */
  readonly problem: 'too-large' | 'old-or-locked' | 'not-a-workbook' | 'not-text';
}
