import type { Point } from '../view.ts';
import type { Painter } from './painter.ts';
import type { Level } from './patches.ts';

/** When something begins, on the clock of `performance.now`, and how long it takes. */
export interface Span {
  readonly start: number;
  readonly ms: number;
}

/** How a drawing is shifted, in cells, and how it is scaled and turned about its first place. */
export interface Pose extends Partial<Point> {
  readonly scale?: number;
  readonly angle?: number;
  readonly opacity?: number;
}

/** Something that is drawn over the resting tiles, on a patch of its own. Its `progress` runs from 0 to 1. */
export interface Motion {
  readonly level: Level;
  /** The drawing stays within the rectangle round these places, or within `reach` tiles of it. */
  readonly places: readonly Point[];
  readonly reach?: number;
  /** It begins this many milliseconds after it is played. */
  readonly delay?: number;
  readonly ms: number;
  /** Its last picture stays until the scene takes it away. */
  readonly stays?: boolean;
  draw(painter: Painter, progress: number): void;
  /**
   * With a pose, it is drawn only once, as it looks at its end, and the browser moves its patch. That takes no
   * work from the page, and stays smooth while the page is busy. Without one, it is drawn in every frame.
   */
  pose?(progress: number): Pose;
}

/** The pose of a drawing that does not move. */
export const STILL = (): Pose => ({});

export function progressOf({ start, ms }: Span, now: number): number {
  return now >= start + ms ? 1 : Math.max(0, (now - start) / ms);
}
