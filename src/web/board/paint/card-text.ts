// Fits a card's text to its tile. Lengths of text are in ems.
import type { Box } from '../fit.ts';
import type { Pen } from './shapes.ts';
import { GAPS } from './tile-art.ts';

/** One family for letters and their tone marks, which the page's own font lacks. */
const FONT = '600 100px system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';
const LINE_HEIGHT = 1.22;
const ASCENT = 0.96;
const MOST_LINES = 3;
/** What the tile's border takes from its top, both sides together, in tiles. */
const PADDING = 0.14;
const READABLE_PX = 14;
const LEAST_TILE_PX = 44;

const EMOJI = String.raw`\p{RI}{2}|\p{ExtPict}(?:\p{EMod}|\ufe0f|\u200d\p{ExtPict})*`;
const IDEOGRAPH = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]`;
/** A word stays whole unless it is longer than this, which no phone would fit. */
const LONGEST_WORD = 14;
/** What a line may end after: an emoji, an ideograph or a word, with the punctuation and space that follow. */
const PIECE = new RegExp(
  String.raw`\p{Ps}*(?:${EMOJI}|${IDEOGRAPH}|(?:(?!${EMOJI}|${IDEOGRAPH})\S\p{M}*){1,${LONGEST_WORD}})\p{P}*\s*`,
  'gu',
);

interface Layout extends Box {
  readonly lines: readonly string[];
  /** From the top to the first line's baseline. */
  readonly ascent: number;
}

const ruler = document.createElement('canvas').getContext('2d') as Pen;

function layoutOf(lines: readonly string[]): Layout {
  ruler.font = FONT;
  const width = Math.max(...lines.map((line) => ruler.measureText(line).width)) / 100;
  // Two marks on a capital, as in Ǚ, stand higher than a line.
  const ascent = Math.max(ASCENT, ruler.measureText(lines[0]).actualBoundingBoxAscent / 100);
  return { lines, width, ascent, height: lines.length * LINE_HEIGHT + ascent - ASCENT };
}

/** Every way to share `pieces` among `count` lines. */
function wrappings(pieces: readonly string[], count: number): string[][] {
  const join = (some: readonly string[]): string => some.join('').trim();
  if (count === 1) return [[join(pieces)]];
  return pieces
    .slice(1)
    .flatMap((_, at) =>
      wrappings(pieces.slice(at + 1), count - 1).map((rest) => [join(pieces.slice(0, at + 1)), ...rest]),
    );
}

/** The narrowest layout on one line, on two and on three, as far as the text can be broken. */
function layoutsOf(text: string): Layout[] {
  const pieces = text.normalize().match(PIECE) ?? [''];
  return Array.from({ length: Math.min(pieces.length, MOST_LINES) }, (_, index) =>
    wrappings(pieces, index + 1)
      .map(layoutOf)
      .reduce((best, other) => (other.width <= best.width ? other : best)),
  );
}

export function writeCard(pen: Pen, text: string, top: Box): void {
  const sizeOf = ({ width, height }: Layout): number =>
    Math.min((top.width - PADDING) / width, (top.height - PADDING) / height);
  const layout = layoutsOf(text).reduce((best, other) => (sizeOf(other) > sizeOf(best) ? other : best));
  pen.save();
  pen.scale(sizeOf(layout) / 100, sizeOf(layout) / 100);
  pen.font = FONT;
  pen.textAlign = 'center';
  pen.fillStyle = '#35200f';
  layout.lines.forEach((line, index) => {
    pen.fillText(line, 0, 100 * (layout.ascent + index * LINE_HEIGHT - layout.height / 2));
  });
  pen.restore();
}

/** The smallest tile, in CSS pixels, on which each of `texts` is written at 14 px or more. */
export function cardSizeFor(texts: readonly string[]): Box {
  const layouts = texts.map(layoutsOf);
  const sizes = Array.from({ length: MOST_LINES }, (_, index) => {
    // Each text as narrow as it gets on that many lines.
    const chosen = layouts.map((each) => each[Math.min(index, each.length - 1)]);
    const most = (side: keyof Box): number =>
      READABLE_PX * Math.max(0, ...chosen.map((layout) => layout[side]));
    const height = Math.max(LEAST_TILE_PX, Math.ceil(most('height') / (1 - GAPS.height - PADDING)));
    return { width: Math.max(height, Math.ceil(most('width') + (GAPS.width + PADDING) * height)), height };
  });
  // Width is what a phone lacks, so it counts for more than height.
  const cost = ({ width, height }: Box): number => width ** 1.5 * height;
  return sizes.reduce((best, other) => (cost(other) < cost(best) ? other : best));
}
