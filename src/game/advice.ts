import { listMoves } from '../engine/moves.ts';
import { solve } from '../engine/solve.ts';
import type { Board, Gravities, Move } from '../engine/types.ts';

/**
 * This is a fifth of the solver's usual budget, so that even a hopeless search ends before the player can press
 * Hint.
 */
const HINT_NODES = 20_000;

export interface Advice {
  readonly move: Move;
  /** The solver proved that no order of moves clears the board. */
  readonly doomed: boolean;
}

/** The pair that a hint shows, for a board that has one to take. */
export function advise(board: Board, gravity: Gravities): Advice {
  const result = solve(board, gravity, { maxNodes: HINT_NODES });
  return {
    move: result.status === 'solved' ? result.moves[0] : listMoves(board)[0],
    doomed: result.status === 'unsolvable',
  };
}
