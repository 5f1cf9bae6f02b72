import type { VNode } from 'preact';
import type { Board } from '../../engine/types.ts';
import { type Spot, spotsOf, viewOf } from './view.ts';
import './mini-board.css';

const squares = (spots: Spot[]): string => spots.map(({ x, y }) => `M${x} ${y}h.8v.8h-.8z`).join('');

/** Which cells hold a tile, as one path: five of these change with every move of a race. */
export function MiniBoard({ board, turned = false }: { board: Board; turned?: boolean }): VNode {
  const view = viewOf(board, turned);
  const spots = spotsOf(view, board);
  return (
    <svg class="mini-board" viewBox={`-.7 -.7 ${view.across + 1.2} ${view.down + 1.2}`} aria-hidden="true">
      <path d={squares(spots.filter(({ kind }) => kind))} />
      <path class="terrain" d={squares(spots.filter(({ kind, terrain }) => terrain && !kind))} />
    </svg>
  );
}
