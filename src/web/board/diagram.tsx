import type { VNode } from 'preact';
import { cellAt, sameCell } from '../../engine/board.ts';
import type { Board, Cell } from '../../engine/types.ts';
import { Route, type RouteProps } from './effects.tsx';
import { faceUrl } from './faces.ts';
import { placeAt } from './tile.tsx';
import { pointOf, type View } from './view.ts';

interface DiagramProps {
  readonly board: Board;
  readonly view: View;
  readonly routes: readonly Omit<RouteProps, 'view'>[];
  /** Shown in red, as if selected. */
  readonly chosen?: readonly Cell[];
  /** Shown in gold. */
  readonly lit?: readonly Cell[];
}

/** A board as a still picture, with links drawn on it. */
export function Diagram({ board, view, routes, chosen = [], lit = [] }: DiagramProps): VNode {
  return (
    <div class="table" style={`--across:${view.across};--down:${view.down}`}>
      <div class="tiles">
        {routes.map((route, index) => (
          <Route key={index} view={view} {...route} />
        ))}
        {board.cells.map((kind, index) => {
          const cell = cellAt(board, index);
          const isHere = (other: Cell): boolean => sameCell(cell, other);
          const mark = chosen.some(isHere) ? ' chosen' : lit.some(isHere) ? ' lit' : '';
          return (
            kind > 0 && (
              <span key={index} class={`spot${mark}`} style={placeAt(pointOf(view, cell))}>
                <img class="face" src={faceUrl(kind)} alt="" />
              </span>
            )
          );
        })}
      </div>
    </div>
  );
}
