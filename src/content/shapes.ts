import { seededRandom } from '../engine/random.ts';
import { kindsFor, type Layout, rectangle } from './level.ts';
import { SHAPE_PICTURES } from './shape-pictures.ts';

export type ShapeId = keyof typeof SHAPE_PICTURES;
export const SHAPE_IDS = Object.keys(SHAPE_PICTURES) as ShapeId[];

export type ShapeChoice = ShapeId | 'rectangle' | 'random';
export type Shape = Exclude<ShapeChoice, 'random'>;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export function chooseShape(choice: ShapeChoice, seed: string): Shape {
  return choice === 'random' ? SHAPE_IDS[seededRandom(seed)(SHAPE_IDS.length)] : choice;
}

/** The shapes whose number of tiles is within a tenth of this rectangle's. */
export function shapesAsLargeAs({ rows, cols }: Size): ShapeId[] {
  const tilesOf = (id: ShapeId): number => pictureOf(id, false).join('').split('o').length - 1;
  return SHAPE_IDS.filter((id) => Math.abs(tilesOf(id) - rows * cols) <= (rows * cols) / 10);
}

/** The size is used only for a rectangle, since every other shape has a size of its own. */
export function layoutOf(
  shape: Shape,
  { rows, cols }: Size,
  upright = false,
  special: readonly number[] = [],
): Layout {
  const layout =
    shape === 'rectangle'
      ? rectangle(upright ? cols : rows, upright ? rows : cols)
      : pictureOf(shape, upright);
  return { layout, kinds: kindsFor(layout, special.length), special };
}

function pictureOf(id: ShapeId, upright: boolean): string[] {
  const lines = SHAPE_PICTURES[id].split('\n').map((line) => line.split('|'));
  const side = upright && lines[1].length > 1 ? 1 : 0;
  return lines.flatMap((sides) => sides[side]?.trim() || []);
}
