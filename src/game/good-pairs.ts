// Help in the journey's first levels and its puzzles, whose boards are small enough to solve at every pick.
import { gravityAfter } from '../engine/gravity.ts';
import { applyMove, listMoves } from '../engine/moves.ts';
import { solve } from '../engine/solve.ts';
import type { Play } from './play.ts';
import { type Pair, pairAt, type TileId } from './tiles.ts';

/** The pairs that keep the board clearable. With none on a board in play, only Undo helps. */
export function goodPairs(play: Play): Pair[] {
  const { board, gravity } = play;
  return listMoves(board)
    .filter((move) => solve(applyMove(board, move, gravity[0]), gravityAfter(gravity, 1)).status === 'solved')
    .map((move) => pairAt(play, move));
}

/** How many pairs must be undone to reach the latest position that can be cleared. */
export function undosToClearable({ board, gravity, before }: Play): number {
  return before && solve(board, gravity).status === 'unsolvable' ? 1 + undosToClearable(before) : 0;
}

/** The tile to pick next: the selected tile's partner if it has a good one. Picking it never takes a bad pair. */
export function tileToPick({ kinds }: Play, good: readonly Pair[], selected: TileId | null): TileId | null {
  const first = good[0]?.[0] ?? null;
  if (selected === null || first === null) return first;
  const partner = good.find((pair) => pair.includes(selected))?.find((tile) => tile !== selected);
  return partner ?? (kinds[first] === kinds[selected] ? selected : first);
}
