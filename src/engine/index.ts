// The package's public interface, `lianliankan/engine`. Other programs rely on it, so no export may be removed.
export { boardFromRows, boardToRows, terrainOf } from './board.ts';
export { deal, reshuffle } from './deal.ts';
export { findLink } from './link.ts';
export { applyMove, listMoves } from './moves.ts';
export { solve } from './solve.ts';
export type { Board, Cell, Gravities, Gravity, Move } from './types.ts';
