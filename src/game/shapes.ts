import { boardFromRows } from '../engine/board.ts';
import { seededRandom } from '../engine/random.ts';
import type { Board } from '../engine/types.ts';
import { SHAPE_PICTURES } from './shape-pictures.ts';

export type ShapeId = keyof typeof SHAPE_PICTURES;
export const SHAPE_IDS = Object.keys(SHAPE_PICTURES) as ShapeId[];

export type ShapeChoice = ShapeId | 'rectangle' | 'random';

/** A board with 1 in each cell that the shape fills. */
export function shapeOf(id: ShapeId): Board {
  const lines = SHAPE_PICTURES[id].trim().split(/\s+/);
  return boardFromRows(lines.map((line) => [...line].map((mark) => (mark === '#' ? 1 : 0))));
}

export function rectangle(rows: number, cols: number): Board {
  return { rows, cols, cells: new Array(rows * cols).fill(1) };
}

export function chooseShape(choice: ShapeChoice, seed: string): ShapeId | 'rectangle' {
  return choice === 'random' ? SHAPE_IDS[seededRandom(seed)(SHAPE_IDS.length)] : choice;
}
