import type { Taken } from './play.ts';

const LEVEL_BONUS = [100, 200, 400, 600, 1000, 1400, 2000, 2800, 3800, 5000, 6600];
export const POINTS_PER_LIFE = 20;
export const POINTS_PER_HINT = 10;

/** The bonus for clearing a level, with the parts that it adds up from. */
export interface LevelBonus {
  readonly base: number;
  readonly secondsSaved: number;
  readonly lives: number;
  readonly hints: number;
  readonly multiplier: number;
  readonly total: number;
}

export function pairPoints({ combo, helped }: Taken): number {
  return helped ? 5 : 10 + 2 * combo;
}

export function levelBonus(level: number, secondsSaved: number, lives: number, hints: number): LevelBonus {
  const base = LEVEL_BONUS[level];
  const multiplier = level + 1;
  const total = base + multiplier * (secondsSaved + POINTS_PER_LIFE * lives + POINTS_PER_HINT * hints);
  return { base, secondsSaved, lives, hints, multiplier, total };
}
