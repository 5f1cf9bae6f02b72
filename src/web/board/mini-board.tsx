import type { VNode } from 'preact';
import { cellAt } from '../../engine/board.ts';
import type { Board } from '../../engine/types.ts';
import { pointOf, viewOf } from './view.ts';
import './mini-board.css';

/** Which cells hold a tile, as one path: five of these change with every move of a race. */
export function MiniBoard({ board }: { board: Board }): VNode {
  const view = viewOf(board, false);
  const squares = board.cells.map((kind, index) => {
    const { x, y } = pointOf(view, cellAt(board, index));
    return kind ? `M${x} ${y}h.8v.8h-.8z` : '';
  });
  return (
    <svg class="mini-board" viewBox={`-.7 -.7 ${view.across + 1.2} ${view.down + 1.2}`} aria-hidden="true">
      <path d={squares.join('')} />
    </svg>
  );
}
