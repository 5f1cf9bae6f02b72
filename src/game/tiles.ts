// A board as a grid of tile identities, and each way in which that grid can change.
import { cellAt, distance, indexOf } from '../engine/board.ts';
import { GROUND, isBreakable } from '../engine/terrain.ts';
import type { Board, Cell, Move } from '../engine/types.ts';

/** A tile's identity: the index of the cell where it was dealt, plus one. Its kind never changes. */
export type TileId = number;
export type Pair = readonly [TileId, TileId];
/** A kind, and the indices of the two cells that it is put in. */
export type AddedPair = readonly [kind: number, first: number, second: number];

export interface Tiles {
  /** The board with each tile's identity in place of its kind. */
  readonly tiles: Board;
  /** Each tile's kind, indexed by its identity. Index 0 stands for an empty cell, and holds 0. */
  readonly kinds: readonly number[];
}

export function numberTiles(board: Board): Tiles {
  const cells = board.cells.map((kind, index) => kind && index + 1);
  return { tiles: { ...board, cells }, kinds: [0, ...board.cells] };
}

export function indexOfTile({ tiles }: Tiles, tile: TileId): number {
  return tile > 0 ? tiles.cells.indexOf(tile) : -1;
}

export function cellOfTile(play: Tiles, tile: TileId): Cell | null {
  const index = indexOfTile(play, tile);
  return index < 0 ? null : cellAt(play.tiles, index);
}

export function pairAt({ tiles }: Tiles, [a, b]: Move): Pair {
  return [tiles.cells[indexOf(tiles, a)], tiles.cells[indexOf(tiles, b)]];
}

/** The index of the nearest other tile of the same kind, linked or not. */
export function nearestTwin({ tiles, kinds }: Tiles, first: number): number | undefined {
  const away = (index: number): number => distance(cellAt(tiles, first), cellAt(tiles, index));
  return [...tiles.cells.keys()]
    .filter((index) => index !== first && kinds[tiles.cells[index]] === kinds[tiles.cells[first]])
    .sort((one, other) => away(one) - away(other))[0];
}

/**
 * On a plain board a shuffle must fill the same cells. On one with terrain it may also move tiles and remove
 * breakable terrain, but it may add none.
 */
function mayShuffleInto(before: Board, after: Board): boolean {
  if (after.rows !== before.rows || after.cols !== before.cols) return false;
  return before.cells.every((tile, index) => {
    const [was = GROUND, now = GROUND] = [before.terrain?.[index], after.terrain?.[index]];
    const stays = Boolean(tile) === Boolean(after.cells[index]);
    return (now === was || (now === GROUND && isBreakable(was))) && (stays || before.terrain);
  });
}

/**
 * Gives each kind's tiles to that kind's cells on `board`, in reading order. Returns `null` if `board` is not a
 * shuffle of these tiles.
 */
export function rearranged({ tiles, kinds }: Tiles, board: Board): Board | null {
  const waiting: TileId[][] = [];
  for (const tile of tiles.cells.filter(Boolean))
    waiting[kinds[tile]] = [...(waiting[kinds[tile]] ?? []), tile];
  const cells = board.cells.map((kind) => kind && (waiting[kind]?.shift() ?? -1));
  const same = !cells.includes(-1) && waiting.every((left) => left.length === 0);
  return same && mayShuffleInto(tiles, board) ? { ...board, cells } : null;
}

/** Adds pairs, whose tiles get the next unused identities. Returns `null` if one of their cells is not empty. */
export function withPairs({ tiles, kinds }: Tiles, pairs: readonly AddedPair[]): Tiles | null {
  const [cells, moreKinds] = [tiles.cells.slice(), kinds.slice()];
  for (const [kind, ...indices] of pairs) {
    for (const index of indices) {
      if (cells[index] !== 0) return null;
      cells[index] = moreKinds.push(kind) - 1;
    }
  }
  return { tiles: { ...tiles, cells }, kinds: moreKinds };
}
