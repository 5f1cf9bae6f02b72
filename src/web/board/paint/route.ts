import type { Cell } from '../../../engine/types.ts';
import { pointOf, type View } from '../view.ts';
import type { Motion, Painter } from './painter.ts';
import { fill, stroke, traceCircle } from './shapes.ts';

export interface Route {
  /** The cells of its two ends and of its corners. */
  readonly route: readonly Cell[];
  /** Given for a route that is no link: the places to cross out. */
  readonly faults?: readonly Cell[];
  /** The two tiles are a right answer of a deck, so the route is green and nothing is crossed out. */
  readonly rightAnswer?: boolean;
}

const RED = '#d62f24';
const GREEN = '#1f8a3b';

export function drawRoute(painter: Painter, { route, faults, rightAnswer }: Route): void {
  const { pen, unit, view } = painter;
  pen.resetTransform();
  pen.beginPath();
  for (const cell of route) {
    const { x, y } = painter.centreOf(pointOf(view, cell));
    pen.lineTo(x, y);
  }
  if (!faults) {
    stroke(pen, '#ffd2305c', 0.32 * unit);
    stroke(pen, '#ffc61a', 0.17 * unit);
    stroke(pen, '#fff', 0.07 * unit);
    return;
  }
  stroke(pen, '#fff', 0.17 * unit);
  pen.setLineDash([0.12 * unit, 0.18 * unit]);
  stroke(pen, rightAnswer ? GREEN : RED, 0.1 * unit);
  pen.setLineDash([]);
  if (rightAnswer) return;
  for (const cell of faults) {
    traceCircle(painter.moveTo(pointOf(view, cell)), 0, 0, 0.25);
    fill(pen, RED);
    stroke(pen, '#fff', 0.06);
    stroke(pen, '#fff', 0.06, new Path2D('M-.1-.1l.2.2m0-.2l-.2.2'));
  }
}

export function routeMotion(view: View, route: Route, ms: number): Motion {
  const places = route.route.map((cell) => pointOf(view, cell));
  return { layer: 'glass', places, ms, draw: (painter) => drawRoute(painter, route) };
}
