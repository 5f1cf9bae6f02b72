import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sameCell } from '../../engine/board.ts';
import type { Board, Cell, Move } from '../../engine/types.ts';
import type { Painter } from './paint/painter.ts';
import { drawRoute, type Route } from './paint/route.ts';
import type { Picture } from './paint/tile-art.ts';
import { Table } from './table.tsx';
import { pointOf, spotsOf, viewOf } from './view.ts';
import './diagram.css';

interface DiagramProps {
  readonly board: Board;
  readonly turned?: boolean;
  readonly routes: readonly Route[];
  /** Shown in red, as if selected. */
  readonly chosen?: readonly Cell[];
  /** Shown in gold, and numbered where there are several. */
  readonly pairs?: readonly Move[];
}

function draw(painter: Painter, { board, routes, chosen = [], pairs = [] }: DiagramProps): void {
  for (const route of routes) if (!route.faults) drawRoute(painter, route);
  for (const spot of spotsOf(painter.view, board)) {
    const { kind, terrain } = spot;
    const isHere = (cell: Cell): boolean => sameCell(cell, spot);
    const look = chosen.some(isHere) ? 'selected' : pairs.flat().some(isHere) ? 'lit' : 'plain';
    const picture: Picture = { face: kind ? { kind } : undefined, look, terrain };
    painter.rest(spot, look === 'plain' ? painter.atlas.spriteOf(picture) : undefined);
    if (look !== 'plain') painter.stamp(picture, spot);
  }
  for (const route of routes) if (route.faults) drawRoute(painter, route);
}

/** A board as a still picture, with links drawn on it. It is as wide as its box allows. */
export function Diagram(props: DiagramProps): VNode {
  const { board, turned = false, pairs = [] } = props;
  const view = viewOf(board, turned);
  // The painter is kept in a ref. Until the next render, state would hold a replaced one, whose sprites are gone.
  const painter = useRef<Painter | undefined>(undefined);
  const paint = (): void => painter.current?.paintGlass([{ draw: (current) => draw(current, props) }]);
  useLayoutEffect(paint);
  const [wide, tall] = [view.across + 0.72, view.down + 0.72];
  const numbered = (pairs.length > 1 ? pairs : []).flat().map((cell) => ({
    ...pointOf(view, cell),
    numbers: pairs.flatMap((pair, at) => (pair.some((end) => sameCell(end, cell)) ? at + 1 : [])),
  }));
  return (
    <Table
      view={view}
      look="diagram"
      style={`aspect-ratio:${wide}/${tall};max-width:${wide * 40}px`}
      onPainter={(fresh) => {
        painter.current = fresh;
        paint();
      }}
    >
      {numbered.map(({ x, y, numbers }, index) => (
        <span key={index} class="on-cell" style={`--x:${x};--y:${y}`}>
          <small>{numbers.join(',')}</small>
        </span>
      ))}
    </Table>
  );
}
