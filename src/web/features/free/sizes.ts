import type { Size } from '../../../content/shapes.ts';
import { portrait } from '../../board/view.ts';

export const SMALLEST: Size = { rows: 4, cols: 4 };
const LARGEST: Size = { rows: 16, cols: 30 };
const LEAST_TILE_PX = 28;
/** The table's rim, in tiles. */
const RIM = 0.72;

/**
 * The largest board whose tiles stay large enough on this screen. The pixels taken off are those that the figures
 * and tools take in each layout of `game-screen.css`. An upright phone leaves some more, since it may be turned.
 */
export function largestSize(): Size {
  const [short, long] = portrait.value
    ? [innerWidth - 16, innerHeight - 240]
    : innerHeight <= 500
      ? [innerHeight - 10, innerWidth - 240]
      : [innerHeight - 156, innerWidth - 16];
  const fitting = (pixels: number, most: number): number =>
    Math.max(4, Math.min(Math.floor(pixels / LEAST_TILE_PX - RIM), most));
  return { rows: fitting(short, LARGEST.rows), cols: fitting(long, LARGEST.cols) };
}

/** The nearest size that fits the screen and has an even number of cells. */
export function playableSize(wanted: Size): Size {
  const largest = largestSize();
  const [rows, cols] = [Math.min(wanted.rows, largest.rows), Math.min(wanted.cols, largest.cols)];
  return { rows, cols: cols - ((rows * cols) % 2) };
}

export function presetSizes(): Size[] {
  return [SMALLEST, { rows: 6, cols: 8 }, { rows: 8, cols: 14 }, LARGEST].map(playableSize);
}
