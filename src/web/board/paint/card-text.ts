// Draws a card's face as large as its tile allows.
import { directionOf, LINE_HEIGHT, letteringIn } from '../../../content/decks/lettering.ts';
import { svgUrl } from '../faces.ts';
import type { Box } from '../fit.ts';
import { pictureOf } from '../tiles/pictures.ts';
import type { Pen } from './shapes.ts';

export { bestTileFor, fitsBetterTurned } from '../../../content/decks/fit.ts';

/** The page's own font lacks tone marks, so cards use the system's, and a letter matches its mark. */
const FONTS = 'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';
const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", ';
/** From a line's baseline to its foot, in ems. */
const DESCENT = 0.26;
/** The room kept free for the tile's border, on two opposite sides together, in tiles. */
const PADDING = 0.14;

/** A word's letters are at most this tall, in tiles, or short words would dwarf long ones. One 汉字 or emoji may fill its tile. */
const LARGEST_WORD = 0.42;

/** A word is broken only if it would otherwise be written smaller than this, in CSS pixels. */
const SMALLEST_WHOLE_WORD_PX = 12;

/** Text that is larger than this many CSS pixels takes at most this share of the room's width. */
const [ROOMY_FROM_PX, ROOMY_WIDTH] = [18, 0.92];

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
  pen.direction = directionOf(text);
  const pixel = devicePixelRatio / pen.getTransform().a;
  const best = letteringIn(room, text, (piece) => pen.measureText(piece).width / 100, {
    readable: SMALLEST_WHOLE_WORD_PX * pixel,
    largest: isLone ? 1 : LARGEST_WORD,
  });
  // Text that is easily read gives up a little of its size, so that it does not touch the tile's sides.
  const size = Math.min(best.size, Math.max(ROOMY_WIDTH * (room.width / best.width), ROOMY_FROM_PX * pixel));
  pen.scale(size / 100, size / 100);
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
