// Where a chapter's path winds. Across is in hundredths of its width, and down in steps from level to level.
import { LEVELS_PER_CHAPTER } from '../../../content/journey/level.ts';

/** Two whole bends, so that each chapter's path ends where the next begins. */
export const TRAIL_STEPS = LEVELS_PER_CHAPTER + 1;
const SWING = 30;
const POINTS_PER_STEP = 8;

/** Every other chapter is laid out in a mirror. */
export function sided(chapter: number, across: number): number {
  return chapter % 2 ? 100 - across : across;
}

export function acrossAt(chapter: number, step: number): number {
  return sided(chapter, 50 + SWING * Math.sin((4 * Math.PI * step) / TRAIL_STEPS));
}

/** The path from the chapter's gate to a step, as SVG path data. */
export function trailTo(chapter: number, step: number): string {
  const steps = Array.from({ length: step * POINTS_PER_STEP + 1 }, (_, index) => index / POINTS_PER_STEP);
  return `M${steps.map((each) => `${acrossAt(chapter, each).toFixed(2)} ${each}`).join('L')}`;
}

/** In the hollow of each bend, and further out for a wide screen. */
// biome-ignore format: a table
export const SIGHT_PLACES = [
  [22, 1.9], [79, 5.8], [20, 9.8], [78, 13.7], [88, 8.3], [90, 0.7], [10, 12], [11, 3.9],
  [-18, 1.2], [120, 3], [-30, 5.4], [134, 7], [-14, 8.6], [116, 11], [-34, 13.2], [128, 14.6],
];
