// How a face's text breaks into lines, and how large a tile it needs. Lengths of text are in ems.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Lettering extends Size {
  readonly lines: readonly string[];
}

export const LINE_HEIGHT = 1.22;
const READABLE_PX = 14;
const MOST_LINES = 5;
/** A text gets three lines, and a fourth and fifth only if each would be this long. */
const SHORTEST_EXTRA_LINE = 5;
const LEAST_TILE_PX = 44;
/**
 * The part of a cell that text cannot use, because of the gaps, thickness and border of its tile. It is in tile
 * heights.
 */
const MARGINS: Size = { width: 0.19, height: 0.265 };
/** A capital with two marks, such as Ǚ, needs this much room above the line. */
const HEADROOM = 0.2;

const EMOJI = String.raw`\p{RI}{2}|\p{ExtPict}(?:\p{EMod}|\ufe0f|\u200d\p{ExtPict})*`;
const IDEOGRAPH = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]`;
/** Where a word must be broken, it may be broken after every so many letters. */
const LETTERS_IN_FRAGMENT = 6;

/** Matches what a line may end after: an emoji, an ideograph or a word, with the punctuation and space that follow. */
function piecePattern(letters: string): RegExp {
  const word = String.raw`(?:(?!${EMOJI}|${IDEOGRAPH})\S\p{M}*)${letters}`;
  return new RegExp(String.raw`\p{Ps}*(?:${EMOJI}|${IDEOGRAPH}|${word})\p{P}*\s*`, 'gu');
}

const PIECES = { whole: piecePattern('+'), broken: piecePattern(`{1,${LETTERS_IN_FRAGMENT}}`) };

const CHARACTER = new RegExp(
  `(\\p{M})|(${EMOJI})|([ijlfrt.,:;!'|()/ I-])|([a-ln-vx-z\\d\\p{sc=Arab}\\p{sc=Hebr}])|([A-LN-VX-Z])|(${IDEOGRAPH})|.`,
  'gu',
);
/** A character's width, by the group of `CHARACTER` that it matches. */
const WIDTHS = [0, 1.3, 0.5, 0.72, 0.85, 1];
const WIDEST = 1.11;

/** Estimates a width from above for any common bold font, so that a server with no fonts can plan for every phone. */
function widthAtMost(text: string): number {
  let width = 0;
  for (const [, ...groups] of text.normalize('NFD').matchAll(CHARACTER))
    width += WIDTHS[groups.findIndex(Boolean)] ?? WIDEST;
  return width;
}

/** The narrowest way to write a text on one line, on two, and so on, as far as it can be broken. */
export function letteringsOf(
  text: string,
  widthOf = widthAtMost,
  words: keyof typeof PIECES = 'whole',
): Lettering[] {
  const pieces = text.normalize().match(PIECES[words]) ?? [''];
  const starts = [0];
  const ends = pieces.map((piece, index) => {
    starts.push(starts[index] + widthOf(piece));
    return starts[index] + widthOf(piece.trimEnd());
  });
  const mostLines = Math.max(
    3,
    Math.min(MOST_LINES, Math.floor(starts[pieces.length] / SHORTEST_EXTRA_LINE)),
  );
  // The text is wrapped again and again, each time a little narrower than its longest line was.
  const narrowest = new Map<number, { width: number; cuts: number[] }>();
  for (let limit = Infinity; ; ) {
    const cuts = [0];
    let [from, width] = [0, 0];
    ends.forEach((end, index) => {
      if (index > from && end - starts[from] >= limit) from = cuts[cuts.push(index) - 1];
      width = Math.max(width, end - starts[from]);
    });
    if (cuts.length > mostLines || width >= limit) break;
    narrowest.set(cuts.length, { width, cuts });
    limit = width - 0.01;
  }
  const headroom = /\p{Lu}\p{M}/u.test(text.normalize('NFD')) ? HEADROOM : 0;
  return [...narrowest.values()].map(({ width, cuts }) => {
    const lines = cuts.map((cut, line) =>
      pieces
        .slice(cut, cuts[line + 1])
        .join('')
        .trim(),
    );
    return { lines, width, height: lines.length * LINE_HEIGHT + headroom };
  });
}

/**
 * The lettering that lets a text be written largest in `room`, with the size of its letters. Words are
 * broken only if they would otherwise be smaller than `readable`. All three are in one unit, of any kind.
 */
export function letteringIn(
  room: Size,
  text: string,
  widthOf: (piece: string) => number,
  { readable, largest }: { readonly readable: number; readonly largest: number },
): Lettering & { readonly size: number } {
  const [whole, broken] = (['whole', 'broken'] as const).map((words) =>
    letteringsOf(text, widthOf, words)
      .map((each) => ({
        ...each,
        size: Math.min(room.width / each.width, room.height / each.height, largest),
      }))
      .reduce((best, other) => (other.size > best.size ? other : best)),
  );
  return whole.size < readable && broken.size > whole.size ? broken : whole;
}

/** A text runs the way its first letter does. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  return /^\P{L}*[\p{sc=Arab}\p{sc=Hebr}]/u.test(text) ? 'rtl' : 'ltr';
}

/**
 * The smallest tiles, in CSS pixels, on which all the texts can be written at 14 px: a low and wide one for
 * one line, a narrower one for two, and so on. Each text is given as its `letteringsOf`.
 */
export function tileSizesFor(texts: readonly (readonly Lettering[])[]): Size[] {
  return Array.from({ length: MOST_LINES }, (_, index) => {
    const chosen = texts.map((each) =>
      each.reduce((last, next) => (next.lines.length <= index + 1 ? next : last)),
    );
    const most = (side: keyof Size): number =>
      READABLE_PX * Math.max(0, ...chosen.map((lettering) => lettering[side]));
    const height = Math.max(LEAST_TILE_PX, Math.ceil(most('height') / (1 - MARGINS.height)));
    return { width: Math.max(height, Math.ceil(most('width') + MARGINS.width * height)), height };
  });
}
