import { SLIDES, type Slide } from './slides.ts';
import { breakAt, GROUND, neighboursOf } from './terrain.ts';
import { type Board, EngineError, GRAVITIES, type Gravities, type Gravity } from './types.ts';

export { type Direction, type Region, SLIDES, type Slide } from './slides.ts';

export function checkGravity(gravity: Gravity): void {
  if (!GRAVITIES.includes(gravity)) {
    throw new EngineError('bad-gravity', `The gravity must be one of: ${GRAVITIES.join(', ')}.`);
  }
}

function listOf(gravities: Gravities): readonly Gravity[] {
  return Array.isArray(gravities) ? gravities : [gravities as Gravity];
}

/** Checks one gravity or a list of them, and gives it as a list. */
export function checkGravities(gravities: Gravities): readonly Gravity[] {
  const list = listOf(gravities);
  if (list.length === 0) throw new EngineError('bad-gravity', 'A list of gravities needs at least one.');
  for (const gravity of list) checkGravity(gravity);
  return list;
}

/** Rotates the list so that it starts with the gravity of the next pair, once `pairs` pairs have been taken. */
export function gravityAfter(gravities: Gravities, pairs: number): readonly Gravity[] {
  const list = listOf(gravities);
  const next = pairs % list.length;
  return next === 0 ? list : [...list.slice(next), ...list.slice(0, next)];
}

/** A private copy of a board, whose cells may be changed in place. */
interface Sliding extends Board {
  readonly cells: number[];
}

/**
 * Packs the tiles of one line towards its first cell, `wall`. The line has `count` cells, whose indices are `step`
 * apart. Terrain acts as a new wall for the tiles behind it.
 */
function pack({ cells, terrain }: Sliding, wall: number, step: number, count: number): void {
  let free = wall;
  for (let from = wall, left = count; left > 0; from += step, left--) {
    if (terrain !== undefined && terrain[from] !== GROUND) {
      free = from + step;
      continue;
    }
    const tile = cells[from];
    if (tile === 0) continue;
    cells[from] = 0;
    cells[free] = tile;
    free += step;
  }
}

function slide(board: Sliding, [region, direction]: Slide): void {
  const { rows, cols } = board;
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
    for (let col = left; col < right; col++) pack(board, wall + col, step, bottom - top);
  } else {
    const wall = direction === 'left' ? left : right - 1;
    const step = direction === 'left' ? 1 : -1;
    for (let row = top; row < bottom; row++) pack(board, row * cols + wall, step, right - left);
  }
}

function slideAll(board: Sliding, gravity: Gravity): Board {
  for (const each of SLIDES[gravity]) slide(board, each);
  return board;
}

/**
 * Empties two cells, breaks the crates and ice beside them, and lets the rest move. None of that looks
 * at kinds, so this serves as well for a board whose numbers are tile identities.
 */
export function removePair(board: Board, first: number, second: number, gravity: Gravity): Board {
  const { rows, cols } = board;
  const cells = board.cells.slice();
  cells[first] = 0;
  cells[second] = 0;
  // A bomb can take a tile that is under ice, so terrain on the two cells themselves breaks too.
  const terrain =
    board.terrain &&
    breakAt(board.terrain, [first, second, ...neighboursOf(board, first), ...neighboursOf(board, second)]);
  return slideAll({ rows, cols, cells, terrain }, gravity);
}

export function settle({ rows, cols, cells, terrain }: Board, gravity: Gravity): Board {
  return slideAll({ rows, cols, cells: cells.slice(), terrain }, gravity);
}
