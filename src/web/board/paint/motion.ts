import type { Point } from '../view.ts';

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

/** The pose of a drawing that does not move. */
export const STILL = (): Pose => ({});

export function progressOf({ start, ms }: Span, now: number): number {
  return now >= start + ms ? 1 : Math.max(0, (now - start) / ms);
}
