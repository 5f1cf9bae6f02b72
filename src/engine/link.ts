import { distance, indexOf, kindAt, sameCell } from './board.ts';
import { sightlinesOf } from './sightlines.ts';
import type { Board, Cell } from './types.ts';

/** Keeps only the ends and the corners of a path. */
export function cornersOf(path: readonly Cell[]): Cell[] {
  const corners: Cell[] = [];
  for (const { row, col } of path) {
    const before = corners.at(-2);
    const last = corners.at(-1);
    if (last && sameCell(last, { row, col })) continue;
    if (before && (before.row === row || before.col === col)) corners.pop();
    corners.push({ row, col });
  }
  return corners;
}

export function routeLength(route: readonly Cell[]): number {
  return route.reduce((sum, cell, index) => (index ? sum + distance(route[index - 1], cell) : 0), 0);
}

/**
 * The routes from `a` to `b` along the rows and columns given as masks (bit 0 is the ring), best first.
 * Their order does not depend on which end is `a`.
 */
export function routesAlong(board: Board, a: Cell, b: Cell, rowLanes: number, colLanes: number): Cell[][] {
  const routes: Cell[][] = [];
  for (let row = -1; row <= board.rows; row++) {
    if (rowLanes & (1 << (row + 1))) routes.push(cornersOf([a, { row, col: a.col }, { row, col: b.col }, b]));
  }
  for (let col = -1; col <= board.cols; col++) {
    if (colLanes & (1 << (col + 1))) routes.push(cornersOf([a, { row: a.row, col }, { row: b.row, col }, b]));
  }
  return routes.sort((one, other) => one.length - other.length || routeLength(one) - routeLength(other));
}

/** Whether the tiles in two cells may be taken. It is quicker than `findLink`, since it builds no route. */
export function isLinked(board: Board, first: number, second: number): boolean {
  const kind = board.cells[first];
  return (
    kind > 0 && kind === board.cells[second] && first !== second && sightlinesOf(board).joins(first, second)
  );
}

/** The ends and corners of the link with the fewest segments and then the least length, or `null`. */
export function findLink(board: Board, a: Cell, b: Cell): Cell[] | null {
  const kind = kindAt(board, a);
  if (kind === 0 || kind !== kindAt(board, b) || sameCell(a, b)) return null;
  const sight = sightlinesOf(board);
  const from = indexOf(board, a);
  const to = indexOf(board, b);
  return routesAlong(board, a, b, sight.joiningRows(from, to), sight.joiningCols(from, to))[0] ?? null;
}
