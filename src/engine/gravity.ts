import { type Board, EngineError, GRAVITIES, type Gravity } from './types.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';
export type Region = 'all' | 'top' | 'bottom' | 'left' | 'right';
export type Slide = readonly [Region, Direction];

// biome-ignore format: a table
const SPLIT_VERTICAL: Slide[] = [['top', 'up'], ['bottom', 'down']],
  SPLIT_HORIZONTAL: Slide[] = [['left', 'left'], ['right', 'right']],
  GATHER_VERTICAL: Slide[] = [['top', 'down'], ['bottom', 'up']],
  GATHER_HORIZONTAL: Slide[] = [['left', 'right'], ['right', 'left']];

/** Each gravity as the slides that it makes, in order. */
// biome-ignore format: a table
export const SLIDES: Record<Gravity, readonly Slide[]> = {
  none: [],
  down: [['all', 'down']],
  left: [['all', 'left']],
  'split-vertical': SPLIT_VERTICAL,
  'split-horizontal': SPLIT_HORIZONTAL,
  'gather-vertical': GATHER_VERTICAL,
  'gather-horizontal': GATHER_HORIZONTAL,
  'top-left-bottom-right': [['top', 'left'], ['bottom', 'right']],
  'left-down-right-up': [['left', 'down'], ['right', 'up']],
  outward: [...SPLIT_HORIZONTAL, ...SPLIT_VERTICAL],
  inward: [...GATHER_HORIZONTAL, ...GATHER_VERTICAL],
};

export function checkGravity(gravity: Gravity): void {
  if (!GRAVITIES.includes(gravity)) {
    throw new EngineError('bad-gravity', `The gravity must be one of: ${GRAVITIES.join(', ')}.`);
  }
}

/** Packs the tiles in `count` cells, `step` apart, against the cell `wall`. */
function pack(cells: number[], wall: number, step: number, count: number): void {
  let free = wall;
  for (let from = wall, left = count; left > 0; from += step, left--) {
    const tile = cells[from];
    if (tile === 0) continue;
    cells[from] = 0;
    cells[free] = tile;
    free += step;
  }
}

function slide(cells: number[], rows: number, cols: number, [region, direction]: Slide): void {
  // An odd middle row belongs to the top half, and an odd middle column to the left.
  const halfRows = (rows + 1) >> 1;
  const halfCols = (cols + 1) >> 1;
  const top = region === 'bottom' ? halfRows : 0;
  const bottom = region === 'top' ? halfRows : rows;
  const left = region === 'right' ? halfCols : 0;
  const right = region === 'left' ? halfCols : cols;
  if (direction === 'up' || direction === 'down') {
    const wall = (direction === 'up' ? top : bottom - 1) * cols;
    const step = direction === 'up' ? cols : -cols;
    for (let col = left; col < right; col++) pack(cells, wall + col, step, bottom - top);
  } else {
    const wall = direction === 'left' ? left : right - 1;
    const step = direction === 'left' ? 1 : -1;
    for (let row = top; row < bottom; row++) pack(cells, row * cols + wall, step, right - left);
  }
}

/**
 * Empties two cells and lets the rest move. Gravity never looks at kinds,
 * so this serves as well for a board whose numbers are tile identities.
 */
export function removePair(board: Board, first: number, second: number, gravity: Gravity): Board {
  const { rows, cols } = board;
  const cells = board.cells.slice();
  cells[first] = 0;
  cells[second] = 0;
  for (const each of SLIDES[gravity]) slide(cells, rows, cols, each);
  return { rows, cols, cells };
}

export function settle({ rows, cols, cells }: Board, gravity: Gravity): Board {
  const settled = cells.slice();
  for (const each of SLIDES[gravity]) slide(settled, rows, cols, each);
  return { rows, cols, cells: settled };
}
