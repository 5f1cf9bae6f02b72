import { cellAt, checkSize, countKinds, distance, isWholeBetween, MAX_KIND, moveAt } from './board.ts';
import { checkGravity, removePair } from './gravity.ts';
import type { IndexPair } from './moves.ts';
import { type Random, seededRandom, shuffled } from './random.ts';
import { sightlinesOf } from './sightlines.ts';
import { type Board, type Deal, EngineError, type Gravity, type Move } from './types.ts';

export interface DealOptions {
  readonly rows: number;
  readonly cols: number;
  readonly kinds: number;
  readonly gravity: Gravity;
  readonly seed: string;
}

/**
 * Two blank tiles that can be linked, each numbered by its starting cell plus one.
 * There always are two, because the ring links the outermost tiles.
 * Pairs that started side by side come last: left alone, they give the deal away.
 */
function pickPair(blanks: Board, random: Random): IndexPair {
  const sight = sightlinesOf(blanks);
  const occupied: number[] = [];
  for (let index = 0; index < blanks.cells.length; index++) if (blanks.cells[index]) occupied.push(index);
  const startOf = (index: number) => cellAt(blanks, blanks.cells[index] - 1);

  let neighbours: IndexPair | undefined;
  for (const untried = occupied.slice(); untried.length > 0; ) {
    const [first] = untried.splice(random(untried.length), 1);
    const linked = occupied.filter((other) => other !== first && sight.joins(first, other));
    const apart = linked.filter((other) => distance(startOf(first), startOf(other)) > 1);
    if (apart.length > 0) return [first, apart[random(apart.length)]];
    if (linked.length > 0) neighbours ??= [first, linked[random(linked.length)]];
  }
  return neighbours as IndexPair;
}

/**
 * Plays the occupied cells of `shape` to the end as blank tiles, and paints each pair's kind onto
 * the cells where it started. Gravity ignores kinds, so the same moves clear the painted board.
 */
function paint(shape: Board, pairKinds: readonly number[], gravity: Gravity, random: Random): Deal {
  const { rows, cols } = shape;
  const cells = shape.cells.map(() => 0);
  const solution: Move[] = [];
  let blanks: Board = { rows, cols, cells: shape.cells.map((kind, index) => (kind ? index + 1 : 0)) };
  for (const kind of shuffled(pairKinds, random)) {
    const [first, second] = pickPair(blanks, random);
    cells[blanks.cells[first] - 1] = kind;
    cells[blanks.cells[second] - 1] = kind;
    solution.push(moveAt(blanks, first, second));
    blanks = removePair(blanks, first, second, gravity);
  }
  return { board: { rows, cols, cells }, solution };
}

/** A full board of the kinds 1 to `kinds`, spread as evenly as they can be, with moves that clear it. */
export function deal({ rows, cols, kinds, gravity, seed }: DealOptions): Deal {
  checkSize(rows, cols);
  checkGravity(gravity);
  const pairs = (rows * cols) / 2;
  if (!Number.isInteger(pairs)) {
    throw new EngineError('odd-cells', `A deal needs an even number of cells, and ${rows}×${cols} is odd.`);
  }
  if (!isWholeBetween(kinds, 1, MAX_KIND)) {
    throw new EngineError('bad-kind', `The number of kinds is a whole number from 1 to ${MAX_KIND}.`);
  }
  if (kinds > pairs) {
    throw new EngineError('too-many-kinds', `${rows}×${cols} cells hold ${pairs} pairs, not ${kinds} kinds.`);
  }
  const random = seededRandom(seed);
  // Shuffled, so that the kinds which get a spare pair differ from deal to deal.
  const order = shuffled(
    Array.from({ length: kinds }, (_, index) => index + 1),
    random,
  );
  const pairKinds = Array.from({ length: pairs }, (_, index) => order[index % kinds]);
  return paint({ rows, cols, cells: new Array(rows * cols).fill(1) }, pairKinds, gravity, random);
}

/** The same tiles in the same cells, rearranged, with moves that clear them. */
export function reshuffle(board: Board, gravity: Gravity, seed: string): Deal {
  checkGravity(gravity);
  const pairKinds = [...countKinds(board)].flatMap(([kind, count]): number[] => {
    if (count % 2) {
      throw new EngineError('odd-kind-count', `A shuffle needs pairs, and kind ${kind} has ${count} tiles.`);
    }
    return new Array(count / 2).fill(kind);
  });
  return paint(board, pairKinds, gravity, seededRandom(seed));
}
