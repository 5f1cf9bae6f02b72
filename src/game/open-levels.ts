// Which of the journey's levels a player's stars have opened.
import { LEVEL_COUNT, LEVELS_PER_CHAPTER } from '../content/journey/level.ts';

/** The most stars that the player has earned on a level: 0 if it has not been cleared. */
export type StarsOn = (level: number) => number;

export const LEVEL_NUMBERS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

/** Whether the map lets the player in. A link opens a level regardless. */
export function isOpen(starsOn: StarsOn, level: number): boolean {
  return level === 1 || starsOn(level - 1) > 0 || starsOn(level) > 0;
}

/** Finishing a chapter opens its theme. `chapter` counts from 0. */
export function isFinished(starsOn: StarsOn, chapter: number): boolean {
  return starsOn((chapter + 1) * LEVELS_PER_CHAPTER) > 0;
}

/** The level that Play leads to: the first that is not cleared or, once all are, the first that lacks a star. */
export function levelToPlay(starsOn: StarsOn): number {
  const lacking = (stars: number): number | undefined => LEVEL_NUMBERS.find((each) => starsOn(each) < stars);
  return lacking(1) ?? lacking(3) ?? LEVEL_COUNT;
}
