import type { View } from './view.ts';

/** The table's margin on each side of the tiles, in tiles. */
const RIM = 0.36;
/** A tile may be a little taller than wide, where there is room. */
const TALLEST = 1.14;
const LARGEST_TILE_PX = 124;

export interface Box {
  readonly width: number;
  readonly height: number;
}

/** A tile's size and the table's margin. */
export interface Fit extends Box {
  readonly rim: number;
}

/** The largest tiles with which the whole table fits in `box`. `aspect` is a deck's. */
export function fitIn(box: Box, { across, down }: Pick<View, 'across' | 'down'>, aspect?: number): Fit {
  const [wide, tall] = [Math.max(aspect ?? 1, 1), Math.max(1 / (aspect ?? 1), 1)];
  const unit = Math.min(
    box.width / (across * wide + 2 * RIM),
    box.height / (down * tall + 2 * RIM),
    LARGEST_TILE_PX,
  );
  const rim = unit * RIM;
  const height = aspect ? unit * tall : Math.min((box.height - 2 * rim) / down, unit * TALLEST);
  return { width: unit * wide, height, rim };
}

/** In whole pixels of the screen, so that no sprite is ever resampled. */
export function inPixels({ width, height, rim }: Fit, density: number): Fit {
  const whole = (length: number): number => Math.max(1, Math.floor(length * density + 1e-6));
  return { width: whole(width), height: whole(height), rim: whole(rim) };
}
