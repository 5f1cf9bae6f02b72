import { type Direction, type Region, SLIDES, type Slide } from '../../engine/gravity.ts';
import type { Gravity } from '../../engine/types.ts';
import { t } from '../i18n/index.ts';

const TURNED_REGION: Record<Region, Region> = {
  all: 'all',
  top: 'left',
  bottom: 'right',
  left: 'bottom',
  right: 'top',
};
const TURNED_DIRECTION: Record<Direction, Direction> = {
  up: 'left',
  down: 'right',
  left: 'down',
  right: 'up',
};
const TURNED_NAME: Record<Gravity, Gravity | 'right'> = {
  none: 'none',
  down: 'right',
  left: 'down',
  'split-vertical': 'split-horizontal',
  'split-horizontal': 'split-vertical',
  'gather-vertical': 'gather-horizontal',
  'gather-horizontal': 'gather-vertical',
  'top-left-bottom-right': 'left-down-right-up',
  'left-down-right-up': 'top-left-bottom-right',
  outward: 'outward',
  inward: 'inward',
};

export interface SeenGravity {
  readonly name: string;
  readonly sentence: string;
  readonly slides: readonly Slide[];
}

/** A gravity in the words and directions of what the player sees. */
export function seenGravity(gravity: Gravity, turned: boolean): SeenGravity {
  const [name, sentence] = t().gravity[turned ? TURNED_NAME[gravity] : gravity];
  const slides = SLIDES[gravity].map(
    ([region, direction]): Slide =>
      turned ? [TURNED_REGION[region], TURNED_DIRECTION[direction]] : [region, direction],
  );
  return { name, sentence, slides };
}
