// Clears a board as if all its tiles were alike. Gravity and terrain ignore kinds, so the same moves clear
// any board on which the two tiles of each move are of one kind. The dealer chooses the kinds afterwards.
import { cellAt, distance } from './board.ts';
import { removePair } from './gravity.ts';
import type { IndexPair } from './moves.ts';
import type { Random } from './random.ts';
import { sightlinesOf } from './sightlines.ts';
import { isBreakable, neighboursOf } from './terrain.ts';
import type { Board, Gravity } from './types.ts';

export interface BlindPlay {
  /** For each move, the cells where its tiles stood. */
  readonly pairs: IndexPair[];
  /** For each move, the cells where its tiles started. */
  readonly starts: IndexPair[];
  /** Where play ended, with each tile numbered by its starting cell plus one. */
  readonly end: Board;
  readonly cleared: boolean;
}

function occupiedCells({ cells }: Board): number[] {
  const occupied: number[] = [];
  for (let index = 0; index < cells.length; index++) if (cells[index]) occupied.push(index);
  return occupied;
}

/**
 * Picks one of `firsts` and one of `seconds` that a link joins. With `keepApart`, two tiles that started side
 * by side are picked only as a last resort, because a deal with many such pairs is too easy.
 */
function pickAmong(
  blanks: Board,
  firsts: readonly number[],
  seconds: readonly number[],
  random: Random,
  keepApart = true,
): IndexPair | undefined {
  const sight = sightlinesOf(blanks);
  const startOf = (index: number) => cellAt(blanks, blanks.cells[index] - 1);

  let neighbours: IndexPair | undefined;
  for (const untried = firsts.slice(); untried.length > 0; ) {
    const [first] = untried.splice(random(untried.length), 1);
    const linked = seconds.filter((other) => other !== first && sight.joins(first, other));
    const apart = linked.filter((other) => !keepApart || distance(startOf(first), startOf(other)) > 1);
    if (apart.length > 0) return [first, apart[random(apart.length)]];
    if (linked.length > 0) neighbours ??= [first, linked[random(linked.length)]];
  }
  return neighbours;
}

/** Chooses the next pair among the `tiles` of a board, if any two can be linked. */
export type Picker = (blanks: Board, tiles: readonly number[], random: Random) => IndexPair | undefined;

/**
 * This picker makes the best deals. Without terrain it always finds a pair, because the ring links the outermost
 * tiles.
 */
const pickApart: Picker = (blanks, tiles, random) => pickAmong(blanks, tiles, tiles, random);

const pickAny: Picker = (blanks, tiles, random) => pickAmong(blanks, tiles, tiles, random, false);

/** This picker takes tiles beside breakable terrain first, before they slide away and leave it unbreakable. */
const pickBreaking: Picker = (blanks, tiles, random) => {
  const breakers = tiles.filter((tile) =>
    neighboursOf(blanks, tile).some((beside) => isBreakable(blanks.terrain?.[beside])),
  );
  return (
    pickAmong(blanks, breakers, breakers, random) ??
    pickAmong(blanks, breakers, tiles, random) ??
    pickApart(blanks, tiles, random)
  );
};

/**
 * The dealer tries these in turn, because each clears some boards on which the others get stuck. `pickBreaking`
 * succeeds most often, so it gets most turns.
 */
export const PICKERS = [pickApart, pickBreaking, pickBreaking, pickAny, pickBreaking];

/** Takes what `pick` chooses, until no tile is left or terrain has stranded the rest. */
export function playBlind(
  shape: Board,
  gravities: readonly Gravity[],
  random: Random,
  pick: Picker,
): BlindPlay {
  const pairs: IndexPair[] = [];
  const starts: IndexPair[] = [];
  let blanks: Board = { ...shape, cells: shape.cells.map((kind, index) => (kind ? index + 1 : 0)) };
  for (;;) {
    const tiles = occupiedCells(blanks);
    const pair = pick(blanks, tiles, random);
    if (!pair) return { pairs, starts, end: blanks, cleared: tiles.length === 0 };
    const [first, second] = pair;
    starts.push([blanks.cells[first] - 1, blanks.cells[second] - 1]);
    blanks = removePair(blanks, first, second, gravities[pairs.length % gravities.length]);
    pairs.push(pair);
  }
}
