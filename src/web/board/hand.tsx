import handIcon from 'icon:ph/hand-pointing-fill';
import type { VNode } from 'preact';
import { Icon } from '../ui/icon.tsx';
import type { Spot } from './view.ts';

/** Where the hand may come from: a step across and down, and how far that turns it. */
const SIDES = [
  [0, 1, 0],
  [0, -1, 180],
  [1, 0, -90],
  [-1, 0, 90],
];

/** Points at a tile from a side where no tile lies, or else from the gap at its corner. */
export function Hand({ spots, tile }: { spots: readonly Spot[]; tile: number }): VNode | null {
  const at = spots.find((spot) => spot.tile === tile);
  if (!at) return null;
  const side = SIDES.find(
    ([right, down]) => !spots.some(({ x, y, kind }) => kind && x === at.x + right && y === at.y + down),
  );
  const [right, down, angle] = side ?? [1, 1, -45];
  return (
    <span
      class="on-cell hand"
      style={`--x:${at.x + right * 0.42};--y:${at.y + down * 0.42};--heading:${angle}deg`}
    >
      <Icon svg={handIcon} />
    </span>
  );
}

/** Points at the button that holds it. */
export function ButtonHand(): VNode {
  return (
    <span class="hand on-button">
      <Icon svg={handIcon} />
    </span>
  );
}
