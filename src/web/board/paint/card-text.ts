// Draws a card's face as large as its tile allows.
import { type Lettering, LINE_HEIGHT, letteringsOf } from '../../../content/decks/lettering.ts';
import { svgUrl } from '../faces.ts';
import type { Box } from '../fit.ts';
import { pictureOf } from '../tiles/pictures.ts';
import type { Pen } from './shapes.ts';

/** One family for letters and their tone marks, which the page's own font lacks. */
const FONTS = 'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';
const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", ';
/** From a line's baseline to its foot, in ems. */
const DESCENT = 0.26;
/** What the tile's border takes from its top, both sides together, in tiles. */
const PADDING = 0.14;

/** In tiles. A short word that filled its tile would shout at its neighbours; a lone 汉字 or emoji may. */
const LARGEST_WORD = 0.42;

const images = new Map<string, HTMLImageElement>();

function imageOf(svg: string): HTMLImageElement {
  const image = images.get(svg) ?? Object.assign(new Image(), { src: svgUrl(svg) });
  images.set(svg, image);
  return image;
}

function writeText(pen: Pen, text: string, room: Box): void {
  const isLone = /^(\p{sc=Han}|[\p{ExtPict}\p{RI}][^\p{L}\p{N}]*)$/u.test(text);
  pen.save();
  // Some systems' usual font has emoji of its own, in black and white.
  pen.font = `600 100px ${/^\p{ExtPict}/u.test(text) && isLone ? EMOJI_FONTS : ''}${FONTS}`;
  const sizeOf = ({ width, height }: Lettering): number =>
    Math.min(room.width / width, room.height / height, isLone ? 1 : LARGEST_WORD);
  const best = letteringsOf(text, (piece) => pen.measureText(piece).width / 100).reduce((one, other) =>
    sizeOf(other) > sizeOf(one) ? other : one,
  );
  pen.scale(sizeOf(best) / 100, sizeOf(best) / 100);
  pen.textAlign = 'center';
  pen.fillStyle = '#35200f';
  best.lines.forEach((line, index) => {
    const below = best.lines.length - 1 - index;
    pen.fillText(line, 0, 100 * (best.height / 2 - DESCENT - below * LINE_HEIGHT));
  });
  pen.restore();
}

export function writeCard(pen: Pen, text: string, top: Box): HTMLImageElement | undefined {
  const room = { width: top.width - PADDING, height: top.height - PADDING };
  const picture = pictureOf(text);
  if (!picture) return void writeText(pen, text, room);
  const [image, side] = [imageOf(picture.svg), Math.min(room.width, room.height)];
  pen.drawImage(image, -side / 2, -side / 2, side, side);
  return image;
}
