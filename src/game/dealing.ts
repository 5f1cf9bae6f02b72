// Deals a level's board, converts it to and from the form in a record, and checks a board that a record claims was
// dealt.
import { FACE_COUNT, type Layout, type Level, type WrittenBoard } from '../content/level.ts';
import {
  boardFromRows,
  boardToRows,
  countKinds,
  countTiles,
  layoutBoard,
  terrainOf,
} from '../engine/board.ts';
import { rescue } from '../engine/deal.ts';
import { hasMove } from '../engine/moves.ts';
import { seededRandom, shuffled } from '../engine/random.ts';
import type { Board, Deal, Gravities } from '../engine/types.ts';

export function readBoard({ board, terrain }: WrittenBoard): Board {
  return boardFromRows(board, terrain);
}

export function writeBoard(board: Board): WrittenBoard {
  return { board: boardToRows(board), ...(board.terrain && { terrain: terrainOf(board) }) };
}

export function isSameBoard(one: WrittenBoard, other: WrittenBoard): boolean {
  return one.board.join(';') === other.board.join(';') && String(one.terrain) === String(other.terrain);
}

/** A board for the level, proven clearable. */
export function dealLevel(
  { deal, gravity }: Pick<Level, 'deal' | 'gravity'>,
  seed: string,
  upright = false,
): WrittenBoard {
  return writeBoard('board' in deal ? readBoard(deal) : dealLayout(deal, gravity, seed, upright).board);
}

/** A board for the layout, with the moves that prove it. Where none is found, some ice or crates give way. */
export function dealLayout(deal: Layout, gravity: Gravities, seed: string, upright = false): Deal {
  const { kinds, special = [] } = deal;
  const empty = layoutBoard((upright && deal.uprightLayout) || deal.layout);
  // The kinds are shuffled, so that different ones get the spare pairs in each deal.
  const order = shuffled(
    Array.from({ length: kinds }, (_, index) => index + 1),
    seededRandom(seed),
  );
  const kindOfPair = (pair: number): number => special[pair] ?? order[(pair - special.length) % kinds];
  let placed = 0;
  const cells = empty.cells.map((filled) => filled && kindOfPair(placed++ >> 1));
  return rescue({ ...empty, cells }, gravity, seed);
}

/** Whether every tile of a board has a twin, and at least one pair can be taken. */
export function isPlayable(board: Board, special: readonly number[] = []): boolean {
  const isPaired = ([kind, count]: [number, number]): boolean =>
    special.includes(kind) ? count === 2 : kind <= FACE_COUNT && count % 2 === 0;
  return [...countKinds(board)].every(isPaired) && hasMove(board);
}

/** Whether a board has the layout's cells and terrain, its special pairs, and its kinds spread evenly. */
export function fitsLayout(
  board: Board,
  { layout, uprightLayout = layout, kinds, special = [] }: Layout,
): boolean {
  const outline = ({ cols, cells, terrain }: Board): string => `${cols} ${cells.map(Math.sign)} ${terrain}`;
  const left = new Map(countKinds(board));
  for (const kind of special) left.set(kind, (left.get(kind) ?? 0) - 2);
  const counts = [...left].filter(([, count]) => count !== 0);
  const share = (countTiles(board) - 2 * special.length) / kinds;
  return (
    [layout, uprightLayout].some((each) => outline(layoutBoard(each)) === outline(board)) &&
    counts.length === kinds &&
    counts.every(([kind, count]) => kind <= kinds && Math.abs(count - share) < 2)
  );
}
