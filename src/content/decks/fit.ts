// How large a deck's tiles come out on a screen. Lengths are in CSS pixels.
import { letteringsOf, type Size, tileSizesFor } from './lettering.ts';

export interface Grid {
  readonly rows: number;
  readonly cols: number;
}

export interface Screen extends Size {
  /** True if the size is that of the board's own area, and not of the whole screen. Such a board is never turned. */
  readonly isStage?: boolean;
}

/** A small phone's page, inside a chat app's own bars. */
export const PHONE: Screen = { width: 360, height: 600 };

/** The table's rim on two opposite sides together, in tile heights. */
const RIMS = 0.72;

/** The room that the game screen leaves for the board, between its figures and its tools, or a little less. */
function stageOf({ width, height, isStage }: Screen): Size {
  if (isStage) return { width, height };
  if (width > height && height <= 500) return { width: width - 180, height: height - 40 };
  return { width: width - 18, height: height - 200 };
}

/** How many times its smallest readable size a tile comes out, in whichever of these shapes suits the grid best. */
export function scaleOn(screen: Size, { rows, cols }: Grid, tiles: readonly Size[]): number {
  const { width, height } = stageOf(screen);
  const scaleOf = (tile: Size): number =>
    Math.min(width / (cols * tile.width + RIMS * tile.height), height / ((rows + RIMS) * tile.height));
  return Math.max(...tiles.map(scaleOf));
}

/** Wide tiles stay wide when their board is turned, so comparing the board's rows and columns would not tell. */
export function fitsBetterTurned(screen: Size, { rows, cols }: Grid, texts: readonly string[]): boolean {
  const tiles = tileSizesFor(texts.map((text) => letteringsOf(text)));
  return scaleOn(screen, { rows: cols, cols: rows }, tiles) > scaleOn(screen, { rows, cols }, tiles);
}

/**
 * The shape of tile on which these texts come out largest, given the height that each shape would be drawn at.
 * A shape that breaks words is considered only if none that keeps them whole is readable.
 */
export function bestTileFor(texts: readonly string[], drawnHeightOf: (tile: Size) => number): Size {
  const scaleOf = (tile: Size): number => drawnHeightOf(tile) / tile.height;
  const sizesWith = (words: 'whole' | 'broken'): Size[] =>
    tileSizesFor(texts.map((text) => letteringsOf(text, undefined, words)));
  const bestOf = (tiles: readonly Size[]): Size =>
    tiles.reduce((best, other) => (scaleOf(other) > scaleOf(best) ? other : best));
  const whole = bestOf(sizesWith('whole'));
  return scaleOf(whole) >= 1 ? whole : bestOf([whole, ...sizesWith('broken')]);
}
