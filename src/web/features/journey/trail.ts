// Where a chapter's path winds. `across` is a percentage of its width, and a step is the drop from one level to the next.
import { LEVELS_PER_CHAPTER } from '../../../content/journey/level.ts';

/** The path swings right and left twice in this many steps, so it ends in the middle, where the next one begins. */
export const TRAIL_STEPS = LEVELS_PER_CHAPTER + 1;
const SWING = 30;
const POINTS_PER_STEP = 8;

/** Every other chapter is laid out as a mirror image, for variety. */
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

/** The landmarks stand in the hollows of the first and the last bend. */
export const LANDMARK_PLACES = [
  [27, 2.1],
  [73, 13.9],
];

/** The smaller sights fill the other hollows. Those outside 0 to 100 are seen only on a wide screen. */
// biome-ignore format: a table
export const SIGHT_PLACES = [
  [76, 5.9, 'large'], [24, 9.9, 'large'], [88, 8.3, 'small'], [90, 0.7, 'small'], [10, 12, 'small'], [11, 4.1, 'small'],
  [-18, 1.2, 'large'], [120, 3, 'large'], [-30, 5.4, 'large'], [134, 7, 'large'],
  [-14, 8.6, 'large'], [116, 11, 'large'], [-34, 13.2, 'large'], [128, 14.6, 'large'],
] as const;
