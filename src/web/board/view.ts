// How the engine's grid lies on the screen. A turned board is turned a quarter to the left.
import { signal } from '@preact/signals';
import { cellAt } from '../../engine/board.ts';
import { isMark } from '../../engine/terrain.ts';
import type { TerrainMark } from '../../engine/terrain-table.ts';
import type { Board, Cell } from '../../engine/types.ts';
import { t } from '../i18n/index.ts';

const portraitQuery = matchMedia('(orientation: portrait)');
export const portrait = signal(portraitQuery.matches);
portraitQuery.addEventListener('change', ({ matches }) => {
  portrait.value = matches;
});

export interface View {
  readonly turned: boolean;
  readonly mirrored?: boolean;
  readonly across: number;
  readonly down: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A cell where it lies on the screen, with what it holds. `tile` and `kind` are 0 without a tile. */
export interface Spot extends Point, Cell {
  readonly tile: number;
  readonly kind: number;
  readonly terrain?: TerrainMark;
}

type Size = Pick<Board, 'rows' | 'cols'>;

/** A board is turned only if the screen has been turned since the deal, and the board then fits it better. */
export function isTurned({ rows, cols }: Size, dealtUpright: boolean): boolean {
  return portrait.value !== dealtUpright && (portrait.value ? cols > rows : rows > cols);
}

export function viewOf({ rows, cols }: Size, turned: boolean): View {
  return { turned, across: turned ? rows : cols, down: turned ? cols : rows };
}

export function pointOf({ turned, mirrored, across, down }: View, { row, col }: Cell): Point {
  const x = turned ? row : col;
  return { x: mirrored ? across - 1 - x : x, y: turned ? down - 1 - col : row };
}

function markAt({ terrain }: Board, index: number): TerrainMark | undefined {
  const mark = terrain?.[index];
  return isMark(mark) ? mark : undefined;
}

/** The same cells, holding a later position. A spot whose contents have not changed is the same object. */
export function spotsAfter(spots: readonly Spot[], board: Board, tiles: Board): readonly Spot[] {
  let after: Spot[] | undefined;
  spots.forEach((spot, place) => {
    const index = spot.row * board.cols + spot.col;
    const tile = tiles.cells[index];
    const kind = board.cells[index];
    const terrain = board.terrain && markAt(board, index);
    if (tile === spot.tile && kind === spot.kind && terrain === spot.terrain) return;
    after ??= spots.slice();
    after[place] = { ...spot, tile, kind, terrain };
  });
  return after ?? spots;
}

/** Every cell, in the order in which the screen is read. */
export function spotsOf(view: View, board: Board, tiles = board): Spot[] {
  const spots = new Array<Spot>(board.cells.length);
  board.cells.forEach((kind, index) => {
    const { row, col } = cellAt(board, index);
    const { x, y } = pointOf(view, { row, col });
    spots[y * view.across + x] = {
      x,
      y,
      row,
      col,
      kind,
      tile: tiles.cells[index],
      terrain: markAt(board, index),
    };
  });
  return spots;
}

export function spokenPlace({ x, y }: Point): string {
  return t().place(y + 1, x + 1);
}
