// Anki's text export. Newer ones start with lines such as `#separator:tab`, which say how to read the rest.
import { Parser } from 'htmlparser2';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)$/i;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
/** An export without those lines is known by what Anki's editor leaves in its fields. */
const ANKI_MARKUP = /\[sound:|&nbsp;|<br ?\/?>|<\/div>/;
const LINE_BREAKS = ['br', 'div', 'p', 'li'];

export interface AnkiSettings {
  /** How many lines the settings take at the top. It is 0 for any other list. */
  readonly lineCount: number;
  readonly separator?: string;
  /** Gives a row's cells as Anki shows them, with Anki's own columns emptied. It is absent for any other list. */
  readonly shown?: (cells: readonly string[]) => string[];
}

function textOf(html: string): string {
  let text = '';
  new Parser({
    ontext: (part) => (text += part),
    onopentagname: (name) => (text += LINE_BREAKS.includes(name) ? ' ' : ''),
  }).end(html);
  return text;
}

export function readAnkiSettings(lines: readonly string[]): AnkiSettings {
  const settings = new Map<string, string>();
  let lineCount = 0;
  for (const line of lines) {
    const [, name, value] = SETTING.exec(line.trim()) ?? [];
    if (!name) break;
    // A spreadsheet that saves the file again pads these lines with its separator.
    settings.set(
      name.toLowerCase(),
      value
        .replace(/^(.+?)[,;\t]+$/, '$1')
        .trim()
        .toLowerCase(),
    );
    lineCount++;
  }
  const separator = settings.get('separator');
  const ownColumns = [...settings].flatMap(([name, value]) =>
    name.endsWith(' column') ? [Number(value) - 1] : [],
  );
  if (lineCount === 0 && !lines.some((line) => ANKI_MARKUP.test(line))) return { lineCount };
  const isHtml = settings.get('html') !== 'false';
  return {
    lineCount,
    separator: separator?.length === 1 ? separator : SEPARATORS.get(separator ?? ''),
    shown: (cells) =>
      cells
        .map((cell, column) => (ownColumns.includes(column) ? '' : cell))
        .map((cell) => (isHtml ? textOf(cell) : cell))
        .map((cell) => cell.replace(/\[sound:[^[\]]*\]/g, '')),
  };
}
