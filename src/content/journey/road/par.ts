import type { JourneyLevel } from '../level.ts';

type Design = Pick<JourneyLevel, 'layout' | 'kinds' | 'gravity'>;

/** What the time that a level takes depends on. */
export function traitsOf({ layout, kinds, gravity }: Design): number[] {
  const cells = [...layout.join('')];
  const count = (marks: string): number => cells.filter((cell) => marks.includes(cell)).length;
  const tiles = count('o*');
  const slides = gravity[0] === 'none' ? 0 : 1;
  const shares = ['.', '#', 'x', '*'].map((mark) => count(mark) / cells.length);
  return [1, Math.log(tiles), Math.log(kinds), slides, ...shares];
}

/** One weight for each trait. `npm run bench -- road` fits them to the simulated player, and prints them. */
const WEIGHTS = [-1.349, 1.125, 0.322, 0.179, 0.029, 1.312, 0.53, 0.858];
/** Par allows this multiple of the simulated player's time, as the journey's sixth chapter does. */
const SLACK = 1.3;

/** An estimate of the simulated player's median time, in seconds. */
export function usualSeconds(design: Design): number {
  return Math.exp(traitsOf(design).reduce((sum, trait, index) => sum + trait * WEIGHTS[index], 0));
}

export function parSecondsFor(design: Design): number {
  return 5 * Math.ceil((usualSeconds(design) * SLACK) / 5) + 5;
}
