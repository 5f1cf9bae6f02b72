/** Counted from 0 at the top left. The ring is row or column −1, and one past the last. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

export type Move = [Cell, Cell];

/** Make one with `boardFromRows` and read it with `boardToRows`: the fields may change. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  /** Row by row: 0 for an empty cell, else the tile's kind. */
  readonly cells: readonly number[];
}

/** In the order of the campaign's levels. */
export const GRAVITIES = [
  'none',
  'down',
  'left',
  'split-vertical',
  'split-horizontal',
  'gather-vertical',
  'gather-horizontal',
  'top-left-bottom-right',
  'left-down-right-up',
  'outward',
  'inward',
] as const;

export type Gravity = (typeof GRAVITIES)[number];

/** A board, and moves that clear it, each in the cells where its tiles stand at that time. */
export interface Deal {
  board: Board;
  solution: Move[];
}

export type EngineErrorCode =
  | 'bad-size'
  | 'ragged-rows'
  | 'bad-kind'
  | 'bad-gravity'
  | 'bad-seed'
  | 'bad-budget'
  | 'odd-cells'
  | 'too-many-kinds'
  | 'odd-kind-count'
  | 'illegal-move';

export class EngineError extends Error {
  override readonly name = 'EngineError';
  readonly code: EngineErrorCode;

  constructor(code: EngineErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
