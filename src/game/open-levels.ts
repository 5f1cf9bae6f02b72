// Which of the journey's levels a player's stars have opened.
import {
  isPuzzle,
  LAST_LEVEL,
  LEVEL_COUNT,
  LEVELS_PER_CHAPTER,
  levelsIn,
  STARS_FOR_TILES,
} from '../content/journey/level.ts';

/** The most stars that the player has earned on a level: 0 if it has not been cleared. */
export type StarsOn = (level: number) => number;

/** The levels of the chapters, without the road. */
export const LEVEL_NUMBERS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

/** Whether the map lets the player in. The level after a puzzle opens with it. A link opens any level. */
export function isOpen(starsOn: StarsOn, level: number): boolean {
  if (level === 1 || starsOn(level - 1) > 0 || starsOn(level) > 0) return true;
  return isPuzzle(level - 1) && isOpen(starsOn, level - 1);
}

/** Finishing a chapter opens its theme. `chapter` counts from 0. */
export function isFinished(starsOn: StarsOn, chapter: number): boolean {
  return starsOn((chapter + 1) * LEVELS_PER_CHAPTER) > 0;
}

/** How many more of a chapter's stars will open its tile set for every mode. */
export function starsToOpenTiles(starsOn: StarsOn, chapter: number): number {
  return Math.max(
    0,
    levelsIn(chapter).reduce((needed, level) => needed - starsOn(level), STARS_FOR_TILES),
  );
}

/** The level that Play leads to: the first that is not cleared, leaving out any puzzle that the player has passed. */
export function levelToPlay(starsOn: StarsOn): number {
  const isBehind = (level: number): boolean =>
    starsOn(level) > 0 || (isPuzzle(level) && starsOn(level + 1) > 0);
  let level = 1;
  while (level < LAST_LEVEL && isBehind(level)) level++;
  return level;
}
