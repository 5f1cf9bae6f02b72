import { countTiles } from '../engine/board.ts';
import { reshuffle } from '../engine/deal.ts';
import { seededRandom, shuffled } from '../engine/random.ts';
import type { Board, Gravity } from '../engine/types.ts';

/** Every tile set has this many faces. */
export const FACE_COUNT = 42;

/** Fills a shape, proven clearable, with one pair of each `special` kind and about four tiles of each other. */
export function dealShape(
  shape: Board,
  gravity: Gravity,
  seed: string,
  special: readonly number[] = [],
): Board {
  const plainPairs = countTiles(shape) / 2 - special.length;
  const kindCount = Math.min(Math.ceil(plainPairs / 2), FACE_COUNT);
  const kinds = shuffled(
    Array.from({ length: kindCount }, (_, index) => index + 1),
    seededRandom(seed),
  );
  const pairKinds = [
    ...special,
    ...Array.from({ length: plainPairs }, (_, index) => kinds[index % kindCount]),
  ];
  let placed = 0;
  const cells = shape.cells.map((filled) => filled && pairKinds[placed++ >> 1]);
  return reshuffle({ ...shape, cells }, gravity, seed).board;
}
