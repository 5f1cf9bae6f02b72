import { type BlindPlay, PICKERS, playBlind } from './blind-play.ts';
import { checkSize, countKinds, countTiles, isWholeBetween, layoutBoard, MAX_KIND, moveAt } from './board.ts';
import { checkGravities } from './gravity.ts';
import { type Random, seededRandom, shuffled } from './random.ts';
import { breakAt, isBreakable, isMark } from './terrain.ts';
import { type Board, type Deal, EngineError, type Gravities, type Gravity } from './types.ts';

export type DealOptions = {
  readonly kinds: number;
  readonly gravity: Gravities;
  readonly seed: string;
} & (
  | { readonly rows: number; readonly cols: number; readonly layout?: undefined }
  | { readonly layout: readonly string[] }
);

/** Shows that a board can be cleared: its cells and terrain, and a play that cleared them. */
interface Proof {
  readonly shape: Board;
  readonly play: BlindPlay;
}

type Prover = (shape: Board, gravities: readonly Gravity[], random: Random) => Proof | undefined;

/**
 * How many times to play a board before giving up. Large boards get fewer tries, so the work is about the same at
 * any size. It is a count and not a time limit, so that a seed always gives the same deal.
 */
function triesFor(shape: Board): number {
  return Math.ceil(20_000 / (countTiles(shape) + 20));
}

const proveAsItIs: Prover = (shape, gravities, random) => {
  for (let tries = triesFor(shape), tried = 0; tried < tries; tried++) {
    const play = playBlind(shape, gravities, random, PICKERS[tried % PICKERS.length]);
    if (play.cleared) return { shape, play };
  }
  return undefined;
};

/**
 * Makes `shape` a little easier, by one random change to something that was left when a play got stuck at `end`.
 * It either removes breakable terrain, or moves a tile to a free cell.
 */
function loosen(shape: Board, end: Board, random: Random): Board {
  const indices = [...shape.cells.keys()];
  const free = indices.filter((index) => !shape.cells[index] && !isMark(shape.terrain?.[index]));
  const left = indices.filter((index) => isBreakable(end.terrain?.[index]) || end.cells[index]);
  const chosen = left[random(left.length)];
  const start = end.cells[chosen] ? end.cells[chosen] - 1 : chosen;
  if (isBreakable(shape.terrain?.[start])) return { ...shape, terrain: breakAt(shape.terrain, [start]) };
  if (free.length === 0) return shape;
  const cells = shape.cells.slice();
  cells[free[random(free.length)]] = cells[start];
  cells[start] = 0;
  return { ...shape, cells };
}

/** Until it has found some way to clear the board, a rescue may take this many times the usual number of tries. */
const PATIENCE = 50;

/**
 * Loosens the board until it can be cleared, and then uses its remaining tries to look for a way that needs fewer
 * changes.
 */
const proveLoosened: Prover = (original, gravities, random) => {
  const tries = triesFor(original);
  let best: Proof | undefined;
  let fewest = original.cells.length * 2;
  let shape = original;
  let changes = 0;
  for (let tried = 0; fewest > 1 && tried < (best ? tries : tries * PATIENCE); tried++) {
    const play = playBlind(shape, gravities, random, PICKERS[random(PICKERS.length)]);
    if (play.cleared) [best, fewest] = [{ shape, play }, changes];
    changes = changes + 1 < fewest ? changes + 1 : 0;
    shape = changes === 0 ? original : loosen(shape, play.end, random);
  }
  return best;
};

/** Proves that the cells of `board` can be cleared, and paints each pair's kind where the pair started. */
function paint(
  board: Board,
  pairKinds: readonly number[],
  gravity: Gravities,
  random: Random,
  prove: Prover,
): Deal {
  const kinds = shuffled(pairKinds, random);
  const proof = prove(board, checkGravities(gravity), random);
  if (!proof) throw new EngineError('no-proof', 'No way was found to clear these cells on this terrain.');
  const { rows, cols, terrain } = proof.shape;
  const cells = board.cells.map(() => 0);
  for (const [move, [first, second]] of proof.play.starts.entries()) {
    cells[first] = kinds[move];
    cells[second] = kinds[move];
  }
  const solution = proof.play.pairs.map(([first, second]) => moveAt(board, first, second));
  return { board: { rows, cols, cells, terrain }, solution };
}

function shapeOf(options: DealOptions): Board {
  if (options.layout !== undefined) return layoutBoard(options.layout);
  const { rows, cols } = options;
  checkSize(rows, cols);
  return { rows, cols, cells: new Array(rows * cols).fill(1), terrain: undefined };
}

/** A board of the kinds 1 to `kinds`, spread as evenly as they can be, with moves that clear it. */
export function deal(options: DealOptions): Deal {
  const { kinds, gravity, seed } = options;
  const shape = shapeOf(options);
  checkGravities(gravity);
  const tiles = countTiles(shape);
  const pairs = tiles / 2;
  if (!Number.isInteger(pairs)) {
    throw new EngineError('odd-cells', `A deal needs an even number of cells, and ${tiles} is odd.`);
  }
  if (!isWholeBetween(kinds, 1, MAX_KIND)) {
    throw new EngineError('bad-kind', `The number of kinds is a whole number from 1 to ${MAX_KIND}.`);
  }
  if (kinds > pairs) {
    throw new EngineError('too-many-kinds', `${tiles} cells hold ${pairs} pairs, not ${kinds} kinds.`);
  }
  const random = seededRandom(seed);
  // The kinds are shuffled, so that different ones get the spare pairs in each deal.
  const order = shuffled(
    Array.from({ length: kinds }, (_, index) => index + 1),
    random,
  );
  const pairKinds = Array.from({ length: pairs }, (_, index) => order[index % kinds]);
  return paint(shape, pairKinds, gravity, random, proveAsItIs);
}

function pairKindsOf(board: Board): number[] {
  return [...countKinds(board)].flatMap(([kind, count]): number[] => {
    if (count % 2) {
      throw new EngineError('odd-kind-count', `A shuffle needs pairs, and kind ${kind} has ${count} tiles.`);
    }
    return new Array(count / 2).fill(kind);
  });
}

/** The same tiles in the same cells and terrain, rearranged, with moves that clear them. */
export function reshuffle(board: Board, gravity: Gravities, seed: string): Deal {
  return paint(board, pairKindsOf(board), gravity, seededRandom(seed), proveAsItIs);
}

/**
 * Like `reshuffle`, but if that finds no clearable board, it moves tiles to other cells and removes breakable
 * terrain. It fails only if stone leaves the tiles no room, which cannot happen to a board that was dealt.
 */
export function rescue(board: Board, gravity: Gravities, seed: string): Deal {
  const prove: Prover = (...task) => proveAsItIs(...task) ?? proveLoosened(...task);
  return paint(board, pairKindsOf(board), gravity, seededRandom(seed), prove);
}
