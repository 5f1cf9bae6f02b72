import type { Level } from '../../content/level.ts';
import type { Play } from '../play.ts';

/** For a board that has no par time of its own. */
const PAR_MS_PER_PAIR = 4000;

/** A way to play alone. A game is lost with any of its boards, and won when no level is left. */
export interface Mode<Name extends string = string> {
  readonly name: Name;
  /** The level that follows the boards cleared so far, or `null` if there is none. */
  nextLevel(cleared: readonly Play[]): Level | null;
  /** Left out where only time counts. */
  score?(plays: readonly Play[]): number;
  /** Its shuffles are called lives, and asking for one with none left ends the game. */
  readonly lives?: boolean;
  /** It is ranked by its clock, so the Calm setting leaves it alone. */
  readonly neverCalm?: boolean;
  /** Its clock runs whether or not anyone is looking. */
  readonly unpausable?: boolean;
}

export function oneLevel(level: Level): Mode['nextLevel'] {
  return (cleared) => (cleared.length === 0 ? level : null);
}

/** Whether a board's time goes into looking for pairs, and not into reading, sums or a puzzle. */
export function isPaced({ cards, rescue }: Play['rules']): boolean {
  return !cards && rescue !== 'none';
}

export function parOf({ pairs }: Play): number {
  return pairs * PAR_MS_PER_PAIR;
}

/** The usual stars: for clearing a board, for asking no help, and for time. */
export function usualStars({ asked, now }: Play, parMs: number): boolean[] {
  return [true, !asked.hint && !asked.shuffle, now <= parMs];
}
