// Text that was copied from a page or a PDF often has one entry on several lines. This puts each on one line again.
import { CJK_LETTER, type Script, scriptOf, shareOf, startsWithAside } from './notation.ts';
import { hasStrongSeparator } from './separators.ts';

/** Says what goes between a line and the entry above it, or gives nothing if the line starts a new entry. */
type Joint = (line: string, above: string, index: number) => string | undefined;

/** Only this much of a line or a cell is read. */
export const MAX_LINE_LENGTH = 1000;

const SAMPLE_LINES = 50;
const ROW_NUMBER = /^\d+[.、]?$/;

/**
 * A table that is copied from a web page has each cell on a line of its own. If its lines take turns between
 * Chinese and another script, this gives the script of the words.
 */
function scriptOfWords(lines: readonly string[]): Script | undefined {
  // Both ends of the list are needed below, and its middle would tell nothing more.
  const ends = lines.filter((_, index) => index < SAMPLE_LINES || index >= lines.length - SAMPLE_LINES);
  const scripts = ends
    .map((line) => scriptOf(line.slice(0, MAX_LINE_LENGTH)))
    .filter((script) => script !== 'none');
  const share = (script: Script): number => shareOf(scripts, (other) => other === script);
  if (scripts.length < 4 || share('cjk') < 0.25 || share('other') < 0.25 || share('mixed') > 0.25)
    return undefined;
  const [first, second, last] = [scripts[0], scripts[1], scripts.at(-1)].map((script) =>
    script === 'other' ? script : 'cjk',
  );
  if (first !== last) return first;
  // A list that starts and ends in one script has either a header above its first word or a last word with no
  // meaning. Guessing wrongly would pair each meaning with the next word, so only a clear header is accepted.
  return first === 'cjk' && second === 'cjk' ? 'other' : undefined;
}

const isWholeCard = (line: string): boolean => scriptOf(line) === 'mixed' || hasStrongSeparator(line);

/** Some lists give each card as two lines, with an empty line after them. */
function isInTwos(lines: readonly string[], body: readonly string[]): boolean {
  const cards = lines
    .join('\n')
    .trim()
    .split(/\n\s*\n/)
    .map((card) => card.split('\n'));
  return (
    cards.length > 2 &&
    cards.every((card) => card.length === 2) &&
    body.some((line) => /^\p{L}+$/u.test(line.trim())) &&
    shareOf(body.slice(0, SAMPLE_LINES), (line) => isWholeCard(line.slice(0, MAX_LINE_LENGTH))) < 0.25
  );
}

/** A narrow column wraps a long entry after its phonetics, after a sense, or before another part of speech. */
const wrapped: Joint = (line, above) => {
  if (!/^\P{L}*\p{sc=Latn}/u.test(above)) return undefined;
  const isUnfinished = CJK_LETTER.test(above)
    ? /[,;，；、]$/.test(above)
    : /[\]/]$|\b[a-z]{1,4}\.$/.test(above);
  return (isUnfinished || startsWithAside(line)) && scriptOf(line) === 'cjk' ? ' ' : undefined;
};

function jointFor(lines: readonly string[], body: readonly string[]): Joint | undefined {
  if (body.some((line) => line.includes('\t'))) return undefined;
  if (isInTwos(lines, body)) return (_line, _above, index) => (lines[index - 1].trim() ? '\t' : undefined);
  const words = scriptOfWords(body);
  if (!words) return wrapped;
  return (line, above) => {
    const startsEntry = ROW_NUMBER.test(line) || (scriptOf(line) === words && !ROW_NUMBER.test(above));
    const hasWord = words === 'cjk' ? CJK_LETTER.test(above) : scriptOf(above) !== 'cjk';
    return !startsEntry && (hasWord || ROW_NUMBER.test(above)) ? ' ' : undefined;
  };
}

/**
 * Gives as many lines as it is given, so that each keeps its number. One that was moved to the end of an
 * earlier line becomes `null`. `body` is the list without its headings and empty lines.
 */
export function joinLines(
  lines: readonly string[],
  body: readonly string[],
  isHeading: (line: string) => boolean,
): (string | null)[] {
  const joint = jointFor(lines, body);
  if (!joint) return [...lines];
  const joined: (string | null)[] = [];
  let entry: { text: string; index: number } | undefined;
  lines.forEach((text, index) => {
    const line = text.slice(0, MAX_LINE_LENGTH).trim();
    const hasRoom = entry && entry.text.length < MAX_LINE_LENGTH;
    const between = line && entry && hasRoom && !isHeading(line) ? joint(line, entry.text, index) : undefined;
    if (entry && between) {
      entry.text += between + line;
      joined[entry.index] = entry.text;
    } else if (line) entry = isHeading(line) ? undefined : { text: line, index };
    joined.push(between ? null : text);
  });
  return joined;
}
