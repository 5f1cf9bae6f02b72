// A head start is the first moves of the deal's own solution, so what is left stays proven.
import { gravityAfter } from '../engine/gravity.ts';
import { applyMove } from '../engine/moves.ts';
import type { Board, Deal, Gravity } from '../engine/types.ts';

/** The share of a board's pairs that is already taken. */
export const HEAD_STARTS = [0, 0.25, 0.5] as const;
export type HeadStart = (typeof HEAD_STARTS)[number];

/** A race counts as one-sided if the loser still had this share of their tiles to take. */
const ONE_SIDED = 0.3;

/** The board that a player with this head start begins on. `deal` is from `dealLayout`. */
export function withHeadStart(
  { board, solution }: Deal,
  gravity: readonly Gravity[],
  share: HeadStart,
): Board {
  return solution
    .slice(0, Math.floor(solution.length * share))
    .reduce((left, move, taken) => applyMove(left, move, gravityAfter(gravity, taken)[0]), board);
}

/**
 * The head start to offer a loser for the next race, or `null` if this one was close or there is none greater.
 * `undone` is the share of their own board that they had still to take as the winner finished.
 */
export function headStartToOffer(had: HeadStart, undone: number): HeadStart | null {
  if (undone < ONE_SIDED || had === 0.5) return null;
  return undone >= 0.5 || had > 0 ? 0.5 : 0.25;
}
