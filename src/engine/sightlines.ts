import { MAX_SIDE } from './board.ts';
import { blocksLinks, coversTile } from './terrain.ts';
import type { Board, Terrain } from './types.ts';

/**
 * A mask of `bit` and the free cells on both sides of it in `line`, up to the nearest occupied cell each way.
 * Where there is none, the mask runs on past the ring.
 */
function freeRun(line: number, bit: number): number {
  const after = line & (-2 << bit);
  const before = line & ~(-1 << bit);
  return ((after & -after) - 1) & (-1 << (32 - Math.clz32(before)));
}

/** Keeps those of `lanes` in which every cell between the bits `from` and `to` is free. */
function clearLanes(lanes: number, lines: Int32Array, from: number, to: number): number {
  const between = from < to ? (-2 << from) & ~(-1 << to) : (-2 << to) & ~(-1 << from);
  let clear = 0;
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = rest & -rest;
    if ((lines[31 - Math.clz32(lane)] & between) === 0) clear |= lane;
  }
  return clear;
}

/**
 * What each tile of a board can see along its row and its column, as bit masks in which bit 0 is the ring.
 *
 * Every link is a lane (a row or a column) that both tiles reach in a straight line, and that is clear
 * between them. That makes a link test a few ANDs, where a path search visits dozens of cells.
 */
class Sightlines {
  private readonly rowMasks = new Int32Array(32);
  private readonly colMasks = new Int32Array(32);
  private readonly rowBit = new Uint8Array(MAX_SIDE * MAX_SIDE);
  private readonly colBit = new Uint8Array(MAX_SIDE * MAX_SIDE);
  private readonly rowsInReach = new Int32Array(MAX_SIDE * MAX_SIDE);
  private readonly colsInReach = new Int32Array(MAX_SIDE * MAX_SIDE);

  load({ rows, cols, cells, terrain }: Board): this {
    const { rowMasks, colMasks, rowBit, colBit, rowsInReach, colsInReach } = this;
    rowMasks.fill(0);
    colMasks.fill(0);
    for (let row = 1, index = 0; row <= rows; row++) {
      let mask = 0;
      for (let col = 1; col <= cols; col++, index++) {
        if (cells[index] === 0) continue;
        mask |= 1 << col;
        colMasks[col] |= 1 << row;
      }
      rowMasks[row] = mask;
    }
    if (terrain) this.block(terrain, cols);
    for (let row = 1; row <= rows; row++) {
      for (let rest = rowMasks[row]; rest !== 0; rest &= rest - 1) {
        const col = 31 - Math.clz32(rest & -rest);
        const index = (row - 1) * cols + col - 1;
        rowBit[index] = row;
        colBit[index] = col;
        rowsInReach[index] = freeRun(colMasks[col], row);
        colsInReach[index] = freeRun(rowMasks[row], col);
      }
    }
    if (terrain) this.cover(terrain);
    return this;
  }

  private block(terrain: readonly Terrain[], cols: number): void {
    for (let index = 0; index < terrain.length; index++) {
      if (!blocksLinks(terrain[index])) continue;
      const row = ((index / cols) | 0) + 1;
      const col = (index % cols) + 1;
      this.rowMasks[row] |= 1 << col;
      this.colMasks[col] |= 1 << row;
    }
  }

  /** A tile that terrain covers is given no lane to reach, so that no link ends on it. */
  private cover(terrain: readonly Terrain[]): void {
    for (let index = 0; index < terrain.length; index++) {
      if (!coversTile(terrain[index])) continue;
      this.rowsInReach[index] = 0;
      this.colsInReach[index] = 0;
    }
  }

  /** The rows along which the tiles in two cells can be joined. */
  joiningRows(a: number, b: number): number {
    const shared = this.rowsInReach[a] & this.rowsInReach[b];
    return shared && clearLanes(shared, this.rowMasks, this.colBit[a], this.colBit[b]);
  }

  joiningCols(a: number, b: number): number {
    const shared = this.colsInReach[a] & this.colsInReach[b];
    return shared && clearLanes(shared, this.colMasks, this.rowBit[a], this.rowBit[b]);
  }

  /** Whether a link joins the tiles in two cells, whatever their kinds. */
  joins(a: number, b: number): boolean {
    return this.joiningRows(a, b) !== 0 || this.joiningCols(a, b) !== 0;
  }
}

const shared = new Sightlines();

/**
 * The result is valid only until the next call. One object is reused, because allocating its masks would cost more
 * than filling them.
 */
export function sightlinesOf(board: Board): Sightlines {
  return shared.load(board);
}
