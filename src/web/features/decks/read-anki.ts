// Anki's text export, which says in lines such as `#separator:tab` how it is to be read.
import { Parser } from 'htmlparser2';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)$/i;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
const LINE_BREAKS = ['br', 'div', 'p', 'li'];

export interface AnkiSettings {
  /** How many lines they take at the top: none in any other list. */
  readonly lineCount: number;
  readonly separator?: string;
  /** A row's cells as Anki shows them, without its own columns. */
  shown(cells: readonly string[]): string[];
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
    settings.set(name.toLowerCase(), value.trim().toLowerCase());
    lineCount++;
  }
  const separator = settings.get('separator');
  const ownColumns = [...settings].flatMap(([name, value]) =>
    name.endsWith(' column') ? [Number(value) - 1] : [],
  );
  return {
    lineCount,
    separator: separator?.length === 1 ? separator : SEPARATORS.get(separator ?? ''),
    shown: (cells) =>
      cells
        .filter((_, column) => !ownColumns.includes(column))
        .map((cell) => (settings.get('html') === 'true' ? textOf(cell) : cell))
        .map((cell) => (lineCount > 0 ? cell.replace(/\[sound:[^[\]]*\]/g, '') : cell)),
  };
}
