// What the bomb and the obstacle do to a board.
import { cellAt, distance, moveAt } from '../../engine/board.ts';
import { removePair, settle } from '../../engine/gravity.ts';
import { type Random, shuffled } from '../../engine/random.ts';
import type { Board } from '../../engine/types.ts';
import { judge, type Play, type PlayEvent, type TileId } from '../play.ts';
import type { Step } from '../step.ts';
import { itemOfKind, OBSTACLE_PAIRS } from './items.ts';

/** A kind, and the indices of the two cells that it is put in. */
export type AddedPair = readonly [kind: number, first: number, second: number];

function changed(play: Play, board: Board, tiles: Board): Play {
  return { ...play, board, tiles, status: judge(board), hint: null };
}

/** Removes a tile and its nearest twin, linked or not. */
export function blast(play: Play, tile: TileId): Step<Play, PlayEvent> {
  const { board, tiles, gravity } = play;
  const first = tile > 0 ? tiles.cells.indexOf(tile) : -1;
  const kind = board.cells[first];
  const away = (index: number): number => distance(cellAt(board, first), cellAt(board, index));
  const twins = [...board.cells.keys()].filter((index) => index !== first && board.cells[index] === kind);
  if (twins.length === 0) return { refused: 'no-link' };
  const [second] = twins.sort((one, other) => away(one) - away(other));
  return {
    state: changed(
      play,
      removePair(board, first, second, gravity),
      removePair(tiles, first, second, gravity),
    ),
    events: [{ type: 'blasted', kind, move: moveAt(board, first, second) }],
  };
}

function emptiedCells({ board }: Play, dealt: Board): number[] {
  return [...board.cells.keys()].filter((index) => dealt.cells[index] && !board.cells[index]);
}

export function chooseObstacle(play: Play, dealt: Board, random: Random): AddedPair[] {
  const cells = shuffled(emptiedCells(play, dealt), random);
  const kinds = dealt.cells.filter((kind) => kind && !itemOfKind(kind));
  const length = Math.min(OBSTACLE_PAIRS, cells.length >> 1);
  return Array.from({ length }, (_, pair) => [
    kinds[random(kinds.length)],
    cells[2 * pair],
    cells[2 * pair + 1],
  ]);
}

/** The new tiles take identities from `firstTile` on. `null` if `pairs` is no obstacle for this board. */
export function addObstacle(
  play: Play,
  dealt: Board,
  pairs: readonly AddedPair[],
  firstTile: TileId,
): Play | null {
  const free = new Set(emptiedCells(play, dealt));
  if (pairs.length !== Math.min(OBSTACLE_PAIRS, free.size >> 1)) return null;
  const kinds = play.board.cells.slice();
  const identities = play.tiles.cells.slice();
  let tile = firstTile;
  for (const [kind, ...cells] of pairs) {
    for (const index of cells) {
      if (!free.delete(index) || !kind || itemOfKind(kind) || !dealt.cells.includes(kind)) return null;
      kinds[index] = kind;
      identities[index] = tile++;
    }
  }
  const settled = (cells: number[]): Board => settle({ ...dealt, cells }, play.gravity);
  return changed(play, settled(kinds), settled(identities));
}
