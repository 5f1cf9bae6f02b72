import { faceImage } from '../faces.ts';
import type { Box } from '../fit.ts';
import type { Pen } from './shapes.ts';
import { drawPicture, type Picture, type Writer } from './tile-art.ts';

/** A selected tile is this much larger, and has a sprite of that size so that it stays sharp. */
const LIFTED = 1.1;
/** Sheets are small, because adding a sprite to one makes the browser copy it. */
const SHEET_SIDE = 3;
/** Sprites are prepared this far apart, so that a pick never waits behind more than one. */
const PREPARE_GAP_MS = 12;

export interface Sprite extends Box {
  readonly sheet: HTMLCanvasElement;
  readonly left: number;
  readonly top: number;
}

function keyOf({ face, look, terrain }: Picture): string {
  const shown = !face ? '' : look === 'back' ? '?' : 'text' in face ? `"${face.text}` : face.kind;
  return `${look}${terrain ?? ' '}${shown}`;
}

/** The pictures at one tile size, each drawn when it is first needed. */
export class Atlas {
  private readonly sprites = new Map<string, Sprite>();
  private readonly sheets: HTMLCanvasElement[] = [];
  private readonly scratch = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `onStale` is called when the sprites are no longer right, so that a new atlas is needed. */
  constructor(
    private readonly cell: Box,
    private readonly onStale: () => void,
    private readonly write?: Writer,
  ) {}

  spriteOf(picture: Picture): Sprite {
    return this.sprites.get(keyOf(picture)) ?? this.add(picture);
  }

  /** Draws these sprites in the background, since drawing a face takes longer than all the rest of a pick. */
  prepare(pictures: readonly Picture[]): void {
    clearTimeout(this.timer);
    const [next, ...rest] = pictures.filter((picture) => !this.sprites.has(keyOf(picture)));
    if (!next) return;
    this.timer = setTimeout(() => {
      // A browser puts off drawing on a canvas until something uses the result.
      this.scratch.getContext('2d')?.drawImage(this.spriteOf(next).sheet, 0, 0);
      this.scratch.width = 1;
      this.prepare(rest);
    }, PREPARE_GAP_MS);
  }

  /** Frees the sheets at once, because Safari limits the memory of all canvases and is slow to collect them. */
  release(): void {
    clearTimeout(this.timer);
    for (const sheet of this.sheets) sheet.width = 0;
  }

  private add(picture: Picture): Sprite {
    const { cell } = this;
    // A lifted tile grows by the same whole number of pixels on every side, so a wide one covers no neighbour's text.
    const growth = 2 * Math.round((Math.min(cell.width, cell.height) * (LIFTED - 1)) / 2);
    const large = { width: cell.width + growth, height: cell.height + growth };
    const slot = this.sprites.size % SHEET_SIDE ** 2;
    if (slot === 0) {
      const sheet = document.createElement('canvas');
      sheet.width = SHEET_SIDE * (large.width + 2);
      sheet.height = SHEET_SIDE * (large.height + 2);
      sheet.addEventListener('contextrestored', this.onStale);
      this.sheets.unshift(sheet);
    }
    const { width, height } = picture.look === 'selected' ? large : cell;
    const left = (slot % SHEET_SIDE) * (large.width + 2);
    const top = Math.floor(slot / SHEET_SIDE) * (large.height + 2);
    const sprite = { sheet: this.sheets[0], left, top, width, height };
    this.sprites.set(keyOf(picture), sprite);

    const redrawOnLoad = (image: HTMLImageElement | undefined): undefined => {
      if (image && !image.complete) image.addEventListener('load', this.onStale);
    };
    if (picture.face && 'kind' in picture.face) redrawOnLoad(faceImage(picture.face.kind));
    const unit = Math.min(width, height);
    const pen = sprite.sheet.getContext('2d') as Pen;
    pen.setTransform(unit, 0, 0, unit, left, top);
    drawPicture(pen, { width: width / unit, height: height / unit }, picture, (...card) =>
      redrawOnLoad(this.write?.(...card)),
    );
    return sprite;
  }
}
