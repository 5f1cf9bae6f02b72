// How the engine's grid lies on the screen. In portrait it is turned a quarter to the left.
import { signal } from '@preact/signals';
import type { Cell } from '../../engine/types.ts';
import { t } from '../i18n/index.ts';

const portraitQuery = matchMedia('(orientation: portrait)');
export const portrait = signal(portraitQuery.matches);
portraitQuery.addEventListener('change', ({ matches }) => {
  portrait.value = matches;
});

export interface View {
  readonly turned: boolean;
  readonly mirrored?: boolean;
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

export function pointOf({ turned, mirrored, across, down }: View, { row, col }: Cell): Point {
  const x = turned ? row : col;
  return { x: mirrored ? across - 1 - x : x, y: turned ? down - 1 - col : row };
}

export function spokenPlace({ x, y }: Point): string {
  return t().place(y + 1, x + 1);
}
