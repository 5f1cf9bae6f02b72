import { blocksLinks, GROUND, marksFor, readTerrain } from './terrain.ts';
import { type Board, type Cell, EngineError, type Move, type Terrain } from './types.ts';

/** A row or column, with the ring at both its ends, must fit in one of the 32-bit masks of `sightlines.ts`. */
export const MAX_SIDE = 30;
export const MAX_KIND = 999;

export function isWholeBetween(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function checkSize(rows: number, cols: number): void {
  if (!isWholeBetween(rows, 1, MAX_SIDE) || !isWholeBetween(cols, 1, MAX_SIDE)) {
    throw new EngineError('bad-size', `A board has 1 to ${MAX_SIDE} rows and columns, not ${rows}×${cols}.`);
  }
}

export function boardFromRows(rows: readonly (readonly number[])[], terrain?: readonly string[]): Board {
  if (!Array.isArray(rows) || !Array.isArray(rows[0])) {
    throw new EngineError('bad-size', 'A board is a list of one or more rows, each a list of numbers.');
  }
  const cols = rows[0].length;
  checkSize(rows.length, cols);
  const cells: number[] = [];
  for (const [row, kinds] of rows.entries()) {
    if (!Array.isArray(kinds) || kinds.length !== cols) {
      throw new EngineError('ragged-rows', `Row ${row} does not have ${cols} cells, as row 0 has.`);
    }
    for (const [col, kind] of kinds.entries()) {
      if (!isWholeBetween(kind, 0, MAX_KIND)) {
        throw new EngineError(
          'bad-kind',
          `Row ${row}, column ${col} is not a whole number from 0 to ${MAX_KIND}.`,
        );
      }
      cells.push(kind);
    }
  }
  const board: Board = { rows: rows.length, cols, cells, terrain: undefined };
  return terrain === undefined ? board : { ...board, terrain: readTerrain(board, terrain) };
}

/** In a layout, a tile with no terrain on it. */
export const TILE = 'o';
const MARKS_OF_TILES: readonly string[] = [TILE, ...marksFor(true)];

/** Whether a character of a layout stands for a cell that holds a tile. */
export function drawsTile(character: string): boolean {
  return MARKS_OF_TILES.includes(character);
}

/** The board that a layout draws, with kind 1 for each tile. */
export function layoutBoard(layout: readonly string[]): Board {
  if (!Array.isArray(layout) || [...layout].some((line) => typeof line !== 'string')) {
    throw new EngineError('bad-size', 'A layout is a list of one or more rows, each a string.');
  }
  return boardFromRows(
    layout.map((line: string) => line.split('').map((mark) => (drawsTile(mark) ? 1 : 0))),
    layout.map((line) => line.replaceAll(TILE, GROUND)),
  );
}

export function boardToRows({ rows, cols, cells }: Board): number[][] {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

/** The terrain as one string for each row. A board without terrain gives rows of dots. */
export function terrainOf({ rows, cols, terrain }: Board): string[] {
  const marks = terrain?.join('') ?? GROUND.repeat(rows * cols);
  return Array.from({ length: rows }, (_, row) => marks.slice(row * cols, (row + 1) * cols));
}

export function cellAt({ cols }: Pick<Board, 'cols'>, index: number): Cell {
  return { row: (index / cols) | 0, col: index % cols };
}

export function moveAt(board: Pick<Board, 'cols'>, first: number, second: number): Move {
  return [cellAt(board, first), cellAt(board, second)];
}

export function indexOf({ cols }: Pick<Board, 'cols'>, { row, col }: Cell): number {
  return row * cols + col;
}

function isInside({ rows, cols }: Board, { row, col }: Cell): boolean {
  return isWholeBetween(row, 0, rows - 1) && isWholeBetween(col, 0, cols - 1);
}

/** Gives 0 for a cell with no tile, for the ring, and for anything beyond it. */
export function kindAt(board: Board, cell: Cell): number {
  return isInside(board, cell) ? board.cells[indexOf(board, cell)] : 0;
}

export function terrainAt(board: Board, cell: Cell): Terrain {
  return board.terrain && isInside(board, cell) ? board.terrain[indexOf(board, cell)] : GROUND;
}

export function stopsLinks(board: Board, cell: Cell): boolean {
  return kindAt(board, cell) !== 0 || blocksLinks(terrainAt(board, cell));
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

export function countTiles({ cells }: Board): number {
  return cells.reduce((count, kind) => (kind ? count + 1 : count), 0);
}

/** How many tiles there are of each kind on the board. */
export function countKinds({ cells }: Board): Map<number, number> {
  const counts = new Map<number, number>();
  for (const kind of cells) if (kind) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return counts;
}
