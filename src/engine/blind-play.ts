// Clears a board's cells as blank tiles. Nothing but a link's two ends looks at kinds, so the same
// moves clear any board on which the two tiles of each move are alike.
import { cellAt, distance, moveAt } from './board.ts';
import { removePair } from './gravity.ts';
import type { IndexPair } from './moves.ts';
import type { Random } from './random.ts';
import { sightlinesOf } from './sightlines.ts';
import { isBreakable, neighboursOf } from './terrain.ts';
import type { Board, Gravity, Move } from './types.ts';

export interface BlindPlay {
  readonly moves: Move[];
  /** For each move, the cells where its tiles started. */
  readonly starts: IndexPair[];
  /** Where play ended, with each tile numbered by its starting cell plus one. */
  readonly end: Board;
  readonly cleared: boolean;
}

function occupiedCells({ cells }: Board): number[] {
  const occupied: number[] = [];
  for (let index = 0; index < cells.length; index++) if (cells[index]) occupied.push(index);
  return occupied;
}

function tilesThatBreakTerrain(board: Board): number[] {
  return occupiedCells(board).filter((index) =>
    neighboursOf(board, index).some((beside) => isBreakable(board.terrain?.[beside])),
  );
}

/**
 * One of `firsts` and a tile that it can be linked to. Without terrain there always is such a pair,
 * because the ring links the outermost tiles.
 * Pairs that started side by side come last: left alone, they give the deal away.
 */
function pickPair(blanks: Board, firsts: readonly number[], random: Random): IndexPair | undefined {
  const sight = sightlinesOf(blanks);
  const occupied = occupiedCells(blanks);
  const startOf = (index: number) => cellAt(blanks, blanks.cells[index] - 1);

  let neighbours: IndexPair | undefined;
  for (const untried = firsts.slice(); untried.length > 0; ) {
    const [first] = untried.splice(random(untried.length), 1);
    const linked = occupied.filter((other) => other !== first && sight.joins(first, other));
    const apart = linked.filter((other) => distance(startOf(first), startOf(other)) > 1);
    if (apart.length > 0) return [first, apart[random(apart.length)]];
    if (linked.length > 0) neighbours ??= [first, linked[random(linked.length)]];
  }
  return neighbours;
}

/**
 * Takes linked tiles at random until none are left, or terrain has stranded the rest.
 * With `breakFirst` it goes for crates and ice while it can, before their neighbours slide away.
 */
export function playBlind(
  shape: Board,
  gravities: readonly Gravity[],
  random: Random,
  breakFirst: boolean,
): BlindPlay {
  const moves: Move[] = [];
  const starts: IndexPair[] = [];
  let blanks: Board = { ...shape, cells: shape.cells.map((kind, index) => (kind ? index + 1 : 0)) };
  for (;;) {
    const occupied = occupiedCells(blanks);
    const pair =
      (breakFirst && pickPair(blanks, tilesThatBreakTerrain(blanks), random)) ||
      pickPair(blanks, occupied, random);
    if (!pair) return { moves, starts, end: blanks, cleared: occupied.length === 0 };
    const [first, second] = pair;
    const gravity = gravities[moves.length % gravities.length];
    starts.push([blanks.cells[first] - 1, blanks.cells[second] - 1]);
    moves.push(moveAt(blanks, first, second));
    blanks = removePair(blanks, first, second, gravity);
  }
}
