// Draws a deck's result as one picture, for a pupil to send to the teacher.
import type { Card } from '../../../content/decks/deck.ts';
import { directionOf, LINE_HEIGHT, letteringIn } from '../../../content/decks/lettering.ts';
import { svgUrl } from '../../board/faces.ts';
import { pictureOf } from '../../board/tiles/pictures.ts';

export interface PictureText {
  readonly deck: string;
  readonly player: string;
  /** The time that the game took, or '' for a player who has chosen not to see times. */
  readonly time: string;
  readonly stars: readonly boolean[];
  readonly heading: string;
  readonly cards: readonly (Card & { readonly note: string })[];
  /** The last line, with the game's name and the date. */
  readonly footer: string;
}

const [WIDTH, MARGIN, CARDS_TOP, ROW_HEIGHT, FOOTER_HEIGHT] = [900, 60, 520, 116, 130];
const [FACE_WIDTH, FACE_HEIGHT, FACE_GAP] = [310, 96, 14];
const FONTS = 'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';

type Pen = CanvasRenderingContext2D;
type Box = readonly [x: number, y: number, width: number, height: number];

const colour = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

function fillRounded(pen: Pen, [x, y, width, height]: Box, fill: string): void {
  // A thick outline with round joins gives round corners in Safari 15, which has no `roundRect`.
  const radius = 18;
  Object.assign(pen, {
    fillStyle: colour(fill),
    strokeStyle: colour(fill),
    lineJoin: 'round',
    lineWidth: 2 * radius,
  });
  const inner = [x + radius, y + radius, width - 2 * radius, height - 2 * radius] as const;
  pen.strokeRect(...inner);
  pen.fillRect(...inner);
}

/** Writes the text in the middle of the box, as large as fits, up to `largest` pixels. */
function write(pen: Pen, text: string, [x, y, width, height]: Box, largest: number, ink = 'ink'): void {
  if (!text) return;
  pen.font = `600 100px ${FONTS}`;
  const best = letteringIn({ width, height }, text, (piece) => pen.measureText(piece).width / 100, {
    readable: largest / 3,
    largest,
  });
  Object.assign(pen, {
    font: `600 ${best.size}px ${FONTS}`,
    fillStyle: colour(ink),
    direction: directionOf(text),
  });
  best.lines.forEach((line, index) => {
    const fromMiddle = (index - (best.lines.length - 1) / 2) * LINE_HEIGHT * best.size;
    pen.fillText(line, x + width / 2, y + height / 2 + fromMiddle);
  });
}

async function drawFace(pen: Pen, text: string, x: number, y: number): Promise<void> {
  fillRounded(pen, [x, y + 6, FACE_WIDTH, FACE_HEIGHT], 'tan');
  fillRounded(pen, [x, y, FACE_WIDTH, FACE_HEIGHT], 'line');
  fillRounded(pen, [x + 2, y + 2, FACE_WIDTH - 4, FACE_HEIGHT - 4], 'white');
  const picture = pictureOf(text);
  if (!picture) return write(pen, text, [x + 12, y + 6, FACE_WIDTH - 24, FACE_HEIGHT - 12], 40);
  const image = Object.assign(new Image(), { src: svgUrl(picture.svg) });
  await image.decode();
  const side = FACE_HEIGHT - 20;
  pen.drawImage(image, x + (FACE_WIDTH - side) / 2, y + 10, side, side);
}

export async function drawResult({
  deck,
  player,
  time,
  stars,
  heading,
  cards,
  footer,
}: PictureText): Promise<HTMLCanvasElement> {
  const height = CARDS_TOP + cards.length * ROW_HEIGHT + FOOTER_HEIGHT;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const pen = canvas.getContext('2d') as Pen;
  Object.assign(pen, { fillStyle: colour('mist'), textAlign: 'center', textBaseline: 'middle' });
  pen.fillRect(0, 0, WIDTH, height);
  fillRounded(pen, [24, 32, WIDTH - 48, height - 56], 'tan');
  fillRounded(pen, [24, 24, WIDTH - 48, height - 56], 'paper');

  const across = (top: number, tall: number): Box => [MARGIN, top, WIDTH - 2 * MARGIN, tall];
  write(pen, deck, across(50, 80), 40, 'soft-ink');
  write(pen, player, across(130, 100), 72);
  stars.forEach((earned, index) => {
    const left = WIDTH / 2 + (index - stars.length / 2) * 110;
    write(pen, '★', [left, 225, 110, 120], 96, earned ? 'gold' : 'line');
  });
  write(pen, time, across(345, 90), 64, 'green');
  write(pen, heading, across(445, 60), 32, 'soft-ink');
  for (const [row, { front, back, note }] of cards.entries()) {
    const top = CARDS_TOP + row * ROW_HEIGHT;
    const noteLeft = MARGIN + 2 * (FACE_WIDTH + FACE_GAP);
    await drawFace(pen, front, MARGIN, top);
    await drawFace(pen, back, MARGIN + FACE_WIDTH + FACE_GAP, top);
    write(pen, note, [noteLeft, top, WIDTH - MARGIN - noteLeft, FACE_HEIGHT], 28, 'red');
  }
  write(pen, footer, across(height - FOOTER_HEIGHT + 10, 70), 26, 'soft-ink');
  return canvas;
}
