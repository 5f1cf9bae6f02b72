import { sameCell, stopsLinks, terrainAt } from './board.ts';
import { cornersOf, routeLength, routesAlong } from './link.ts';
import { coversTile } from './terrain.ts';
import type { Board, Cell } from './types.ts';

/** The route that comes closest to linking two tiles, and what is wrong with it. */
export interface NearMiss {
  readonly reason: 'blocked' | 'turns';
  /** The cells of its two ends and of its corners. */
  readonly route: Cell[];
  /** Where the route fails: at the cells that block it, at an end that terrain covers, or at its third and later turns. */
  readonly faults: Cell[];
}

const EVERY_LANE = -1;
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

function cellsInTheWay(board: Board, route: readonly Cell[]): Cell[] {
  const passed: Cell[] = [];
  let { row, col } = route[0];
  for (const corner of route) {
    while (!sameCell({ row, col }, corner)) {
      row += Math.sign(corner.row - row);
      col += Math.sign(corner.col - col);
      passed.push({ row, col });
    }
  }
  return passed.slice(0, -1).filter((cell) => stopsLinks(board, cell));
}

function leastBlocked(board: Board, a: Cell, b: Cell): NearMiss {
  return routesAlong(board, a, b, EVERY_LANE, EVERY_LANE)
    .map((route): NearMiss => ({ reason: 'blocked', route, faults: cellsInTheWay(board, route) }))
    .reduce((best, other) => (other.faults.length < best.faults.length ? other : best));
}

/**
 * Finds the open route with the fewest turns. Each round adds one segment to every route, so the first to arrive
 * is the best.
 */
function leastTurning(board: Board, a: Cell, b: Cell): NearMiss | null {
  const reached = new Set<string>();
  for (let routes: Cell[][] = [[a]]; routes.length > 0; ) {
    const longer = routes.flatMap((route) => extend(board, route, b));
    longer.sort((one, other) => routeLength(one) - routeLength(other));
    routes = [];
    for (const route of longer) {
      const end = route[route.length - 1];
      if (sameCell(end, b)) {
        const corners = cornersOf(route);
        return { reason: 'turns', route: corners, faults: corners.slice(3, -1) };
      }
      const key = `${end.row},${end.col}`;
      if (!reached.has(key)) routes.push(route);
      reached.add(key);
    }
  }
  return null;
}

/** `route` with one more straight segment, in every way that ends on an empty cell or on `goal`. */
function extend(board: Board, route: readonly Cell[], goal: Cell): Cell[][] {
  const from = route[route.length - 1];
  const longer: Cell[][] = [];
  for (const [down, right] of STEPS) {
    for (let far = 1; ; far++) {
      const cell = { row: from.row + down * far, col: from.col + right * far };
      if (cell.row < -1 || cell.row > board.rows || cell.col < -1 || cell.col > board.cols) break;
      const occupied = stopsLinks(board, cell);
      if (!occupied || sameCell(cell, goal)) longer.push([...route, cell]);
      if (occupied) break;
    }
  }
  return longer;
}

/**
 * Explains why no link joins two tiles: something is in the way, or the route turns too often. The explanation
 * with fewer faults is chosen.
 */
export function findNearMiss(board: Board, a: Cell, b: Cell): NearMiss {
  const blocked = leastBlocked(board, a, b);
  const covered = [a, b].filter((end) => coversTile(terrainAt(board, end)));
  if (covered.length > 0) return { ...blocked, faults: covered };
  const turning = leastTurning(board, a, b);
  return turning && turning.faults.length <= blocked.faults.length ? turning : blocked;
}
