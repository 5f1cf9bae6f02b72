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
const MOST_LINES = 3;
const LEAST_TILE_PX = 44;
/** What the gaps, the thickness and the border take from a tile's cell, in tile heights. */
const MARGINS: Size = { width: 0.19, height: 0.265 };
/** Room for the second mark on a capital, as in Ǚ. */
const HEADROOM = 0.2;

const EMOJI = String.raw`\p{RI}{2}|\p{ExtPict}(?:\p{EMod}|\ufe0f|\u200d\p{ExtPict})*`;
const IDEOGRAPH = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]`;
/** A word stays whole unless it is longer than this, which no phone would fit. */
const LONGEST_WORD = 14;
/** What a line may end after: an emoji, an ideograph or a word, with the punctuation and space that follow. */
const PIECE = new RegExp(
  String.raw`\p{Ps}*(?:${EMOJI}|${IDEOGRAPH}|(?:(?!${EMOJI}|${IDEOGRAPH})\S\p{M}*){1,${LONGEST_WORD}})\p{P}*\s*`,
  'gu',
);

const CHARACTER = new RegExp(
  `(${EMOJI})|([ijlfrt.,:;!'|()/ I-])|([a-ln-vx-z\\d])|([A-LN-VX-Z])|(\\p{M})|.`,
  'gu',
);
/** By the group of `CHARACTER` that matched. */
const WIDTHS = [1.3, 0.5, 0.72, 0.85, 0];
const WIDEST = 1.11;

/** No less than any common bold font takes, so that a server with no fonts can plan for every phone. */
function widthAtMost(text: string): number {
  let width = 0;
  for (const [, ...groups] of text.normalize('NFD').matchAll(CHARACTER))
    width += WIDTHS[groups.findIndex(Boolean)] ?? WIDEST;
  return width;
}

/** The narrowest lettering on one line, on two and on three, as far as the text can be broken. */
export function letteringsOf(text: string, widthOf = widthAtMost): Lettering[] {
  const pieces = text.normalize().match(PIECE) ?? [''];
  const starts = [0];
  const ends = pieces.map((piece, index) => {
    starts.push(starts[index] + widthOf(piece));
    return starts[index] + widthOf(piece.trimEnd());
  });
  const narrowest = (from: number, count: number): { width: number; cuts: number[] } => {
    if (count === 1) return { width: ends[pieces.length - 1] - starts[from], cuts: [from] };
    let best = { width: Number.POSITIVE_INFINITY, cuts: [from] };
    for (let cut = from + 1; cut <= pieces.length - count + 1; cut++) {
      const first = ends[cut - 1] - starts[from];
      if (first > best.width) break;
      const rest = narrowest(cut, count - 1);
      const width = Math.max(first, rest.width);
      if (width <= best.width) best = { width, cuts: [from, ...rest.cuts] };
    }
    return best;
  };
  const headroom = /\p{Lu}\p{M}/u.test(text.normalize('NFD')) ? HEADROOM : 0;
  return Array.from({ length: Math.min(pieces.length, MOST_LINES) }, (_, index) => {
    const { width, cuts } = narrowest(0, index + 1);
    const lines = cuts.map((cut, line) =>
      pieces
        .slice(cut, cuts[line + 1])
        .join('')
        .trim(),
    );
    return { lines, width, height: lines.length * LINE_HEIGHT + headroom };
  });
}

/** The smallest tile, in CSS pixels, on which each text is written at 14 px or more. Give it `letteringsOf` each. */
export function tileSizeFor(texts: readonly (readonly Lettering[])[]): Size {
  const sizes = Array.from({ length: MOST_LINES }, (_, index) => {
    // Each text as narrow as it gets on that many lines.
    const chosen = texts.map((each) => each[Math.min(index, each.length - 1)]);
    const most = (side: keyof Size): number =>
      READABLE_PX * Math.max(0, ...chosen.map((lettering) => lettering[side]));
    const height = Math.max(LEAST_TILE_PX, Math.ceil(most('height') / (1 - MARGINS.height)));
    return { width: Math.max(height, Math.ceil(most('width') + MARGINS.width * height)), height };
  });
  // Width is what a phone lacks, so it counts for more than height.
  const cost = ({ width, height }: Size): number => width ** 1.5 * height;
  return sizes.reduce((best, other) => (cost(other) < cost(best) ? other : best));
}
