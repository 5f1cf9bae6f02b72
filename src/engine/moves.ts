import { indexOf, MAX_KIND, MAX_SIDE, moveAt } from './board.ts';
import { checkGravity, removePair } from './gravity.ts';
import { findLink } from './link.ts';
import { sightlinesOf } from './sightlines.ts';
import { type Board, EngineError, type Gravity, type Move } from './types.ts';

/** A move as the indices of its two cells. */
export type IndexPair = [number, number];

// These link each tile to the previous one of its kind. They live outside `openPairs` only to avoid allocating
// them in each call.
const lastOfKind = new Int16Array(MAX_KIND + 1);
const previousOfKind = new Int16Array(MAX_SIDE * MAX_SIDE);

export function openPairs(board: Board, most = Number.POSITIVE_INFINITY): IndexPair[] {
  const { cells } = board;
  const sight = sightlinesOf(board);
  const pairs: IndexPair[] = [];
  lastOfKind.fill(-1);
  for (let index = 0; index < cells.length && pairs.length < most; index++) {
    const kind = cells[index];
    if (kind === 0) continue;
    for (let twin = lastOfKind[kind]; twin >= 0; twin = previousOfKind[twin]) {
      if (sight.joins(twin, index)) pairs.push([twin, index]);
    }
    previousOfKind[index] = lastOfKind[kind];
    lastOfKind[kind] = index;
  }
  return pairs;
}

/** Every two tiles of one kind, whether or not a link joins them. */
export function twinPairs({ cells }: Board): IndexPair[] {
  return cells.flatMap((kind, second) =>
    cells.flatMap((other, first): IndexPair[] =>
      kind && other === kind && first < second ? [[first, second]] : [],
    ),
  );
}

export function hasMove(board: Board): boolean {
  return openPairs(board, 1).length > 0;
}

/** Every legal move, once each. */
export function listMoves(board: Board): Move[] {
  return openPairs(board).map(([first, second]) => moveAt(board, first, second));
}

/** The board after the pair has gone and the other tiles have moved. */
export function applyMove(board: Board, move: Readonly<Move>, gravity: Gravity): Board {
  checkGravity(gravity);
  if (!move?.[0] || !move[1] || !findLink(board, move[0], move[1])) {
    throw new EngineError('illegal-move', 'A move is two equal tiles that a link joins.');
  }
  return removePair(board, indexOf(board, move[0]), indexOf(board, move[1]), gravity);
}
