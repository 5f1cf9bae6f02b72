import type { VNode } from 'preact';
import { cellAt, sameCell } from '../../engine/board.ts';
import type { Board, Cell, Move } from '../../engine/types.ts';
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
  /** Shown in gold, and numbered where there are several. */
  readonly pairs?: readonly Move[];
}

/** A board as a still picture, with links drawn on it. */
export function Diagram({ board, view, routes, chosen = [], pairs = [] }: DiagramProps): VNode {
  return (
    <div class="table" style={`--across:${view.across};--down:${view.down}`}>
      <div class="tiles">
        {routes.map((route, index) => (
          <Route key={index} view={view} {...route} />
        ))}
        {board.cells.map((kind, index) => {
          const cell = cellAt(board, index);
          const isHere = (other: Cell): boolean => sameCell(cell, other);
          const numbers = pairs.flatMap((pair, at) => (pair.some(isHere) ? at + 1 : []));
          const mark = chosen.some(isHere) ? ' chosen' : numbers.length > 0 ? ' lit' : '';
          return (
            kind > 0 && (
              <span
                key={index}
                class={`spot${mark}`}
                data-pairs={(pairs.length > 1 && numbers.join(' ')) || undefined}
                style={placeAt(pointOf(view, cell))}
              >
                <img class="face" src={faceUrl(kind)} alt="" />
              </span>
            )
          );
        })}
      </div>
    </div>
  );
}
