import { isLarge } from '../storage/settings.ts';
import type { View } from './view.ts';

/** The table's margin on each side of the tiles, in tiles. The thin one just holds a link that goes round the edge. */
const [USUAL_RIM, THIN_RIM] = [0.36, 0.16];
/** A tile may be a little taller than wide, where there is room. */
const TALLEST = 1.14;
/** The few tiles of a small board grow no larger than this, or than this share of a large screen's shorter side. */
const [LARGEST_TILE_PX, LARGEST_SHARE] = [124, 0.155];

export interface Box {
  readonly width: number;
  readonly height: number;
}

/** A tile's size and the table's margin. */
export interface Fit extends Box {
  readonly rim: number;
}

/** The largest tiles with which the whole table fits in `box`. A deck gives its tiles' `aspect`. */
export function fitIn(box: Box, { across, down }: Pick<View, 'across' | 'down'>, aspect?: number): Fit {
  // With "Large and relaxed" the tiles take all the room that there is.
  const large = isLarge.value;
  const margin = large ? THIN_RIM : USUAL_RIM;
  const [wide, tall] = [Math.max(aspect ?? 1, 1), Math.max(1 / (aspect ?? 1), 1)];
  const unit = Math.min(
    box.width / (across * wide + 2 * margin),
    box.height / (down * tall + 2 * margin),
    large ? Infinity : Math.max(LARGEST_TILE_PX, LARGEST_SHARE * Math.min(innerWidth, innerHeight)),
  );
  const rim = unit * margin;
  const height = aspect ? unit * tall : Math.min((box.height - 2 * rim) / down, unit * TALLEST);
  return { width: unit * wide, height, rim };
}

/** Rounds a fit down to whole pixels of the screen, so that no sprite is blurred by resampling. */
export function inPixels({ width, height, rim }: Fit, density: number): Fit {
  const whole = (length: number): number => Math.max(1, Math.floor(length * density + 1e-6));
  return { width: whole(width), height: whole(height), rim: whole(rim) };
}
