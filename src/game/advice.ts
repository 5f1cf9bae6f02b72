import { listMoves } from '../engine/moves.ts';
import { solve } from '../engine/solve.ts';
import type { Board, Gravities, Move } from '../engine/types.ts';

/** A fifth of the solver's default, so that even a hopeless search is over before a hand reaches the button. */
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
