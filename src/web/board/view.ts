// How the engine's grid lies on the screen. In portrait it is turned a quarter to the left.
import { signal } from '@preact/signals';
import { type Direction, type Region, SLIDES, type Slide } from '../../engine/gravity.ts';
import type { Cell, Gravity } from '../../engine/types.ts';
import { t } from '../i18n/index.ts';

const portraitQuery = matchMedia('(orientation: portrait)');
export const portrait = signal(portraitQuery.matches);
portraitQuery.addEventListener('change', ({ matches }) => {
  portrait.value = matches;
});

export interface View {
  readonly turned: boolean;
  readonly across: number;
  readonly down: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function viewOf({ rows, cols }: { rows: number; cols: number }, mayTurn = portrait.value): View {
  const turned = mayTurn && cols > rows;
  return { turned, across: turned ? rows : cols, down: turned ? cols : rows };
}

export function pointOf({ turned, down }: View, { row, col }: Cell): Point {
  return turned ? { x: row, y: down - 1 - col } : { x: col, y: row };
}

export function spokenPlace({ x, y }: Point): string {
  return t().place(y + 1, x + 1);
}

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
export function seenGravity(gravity: Gravity, turned = portrait.value): SeenGravity {
  const [name, sentence] = t().gravity[turned ? TURNED_NAME[gravity] : gravity];
  const slides = SLIDES[gravity].map(
    ([region, direction]): Slide =>
      turned ? [TURNED_REGION[region], TURNED_DIRECTION[direction]] : [region, direction],
  );
  return { name, sentence, slides };
}
