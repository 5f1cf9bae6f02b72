// How large a deck's tiles come out on a screen. Lengths are in CSS pixels.
import type { Size } from '../../content/decks/lettering.ts';

export interface Grid {
  readonly rows: number;
  readonly cols: number;
}

export interface Screen extends Size {
  /** The size is the room for the board alone, on a part of a screen where it is never turned. */
  readonly isStage?: boolean;
}

/** A small phone's page, inside a chat app's own bars. */
export const PHONE: Screen = { width: 360, height: 600 };

/** The table's rim, both sides together, in tile heights. */
const RIMS = 0.72;

/** No more than the game screen leaves between its figures and its tools. */
function stageOf({ width, height, isStage }: Screen): Size {
  if (isStage) return { width, height };
  if (width > height && height <= 500) return { width: width - 180, height: height - 40 };
  return { width: width - 18, height: height - 200 };
}

/** How many times their least size the tiles are. */
export function scaleOn(screen: Screen, { rows, cols }: Grid, tile: Size): number {
  const { width, height } = stageOf(screen);
  return Math.min(width / (cols * tile.width + RIMS * tile.height), height / ((rows + RIMS) * tile.height));
}

/** Wide tiles do not turn with their board, so its longer side does not decide this. */
export function fitsBetterTurned(screen: Size, { rows, cols }: Grid, tile: Size): boolean {
  return scaleOn(screen, { rows: cols, cols: rows }, tile) > scaleOn(screen, { rows, cols }, tile);
}
