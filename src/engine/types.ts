import type { Gravity } from './slides.ts';
import type { TerrainMark } from './terrain-table.ts';

export { GRAVITIES, type Gravity } from './slides.ts';

/** Rows and columns count from 0 at the top left. The ring round the board is at −1 and at one past the last. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

export type Move = [Cell, Cell];

/** What lies on a cell: a dot for bare ground, or a mark from the table of terrain. */
export type Terrain = '.' | TerrainMark;

/** Make a board with `boardFromRows` and read it with `boardToRows`, because these fields may change in a release. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  /** Row by row: the tile's kind, or 0 where there is no tile. */
  readonly cells: readonly number[];
  /** The terrain of each cell. It is left out when the whole board is bare ground. */
  readonly terrain?: readonly Terrain[];
}

/** One gravity, or a list of which each pair uses the next, round and round. */
export type Gravities = Gravity | readonly Gravity[];

/** A board, and moves that clear it, each in the cells where its tiles stand at that time. */
export interface Deal {
  board: Board;
  solution: Move[];
}

export type EngineErrorCode =
  | 'bad-size'
  | 'ragged-rows'
  | 'bad-kind'
  | 'bad-terrain'
  | 'bad-gravity'
  | 'bad-seed'
  | 'bad-budget'
  | 'odd-cells'
  | 'too-many-kinds'
  | 'odd-kind-count'
  | 'no-proof'
  | 'illegal-move';

export class EngineError extends Error {
  override readonly name = 'EngineError';
  readonly code: EngineErrorCode;

  constructor(code: EngineErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
