// What a board shows, as both its canvas and its buttons read it.
import type { Picture } from './paint/tile-art.ts';
import type { Cards } from './types.ts';
import type { Point, Spot, View } from './view.ts';

/** Everything besides a cell's own contents that decides its picture. */
export interface Looks {
  readonly faceDown?: boolean;
  /** Picks out tiles that lie face down while the rest play on. */
  readonly isHidden?: (place: Point) => boolean;
  readonly litKind?: number;
  readonly cards?: Cards;
}

/** A spot or `looks` that has not changed is the same object as before, so changes are found by identity. */
export interface Shown {
  readonly view: View;
  readonly spots: readonly Spot[];
  readonly looks: Looks;
  readonly selected?: number | null;
  readonly stirring?: number | null;
}

/** The picture of a cell while it is not selected. */
export function pictureOf(spot: Spot, { faceDown, isHidden, litKind, cards }: Looks): Picture | undefined {
  const { tile, kind, terrain } = spot;
  if (!tile) return terrain && { look: 'plain', terrain };
  const look = faceDown || isHidden?.(spot) ? 'back' : kind === litKind ? 'lit' : 'plain';
  return { face: cards?.faceOf(tile) ?? { kind }, look, terrain };
}
