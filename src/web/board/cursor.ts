import type { Point } from './view.ts';

export const STEPS: Readonly<Record<string, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

function cheapest<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

export function nearestTo<T extends Point>(tiles: readonly T[], { x, y }: Point): T | undefined {
  return cheapest(tiles, (tile) => (tile.x - x) ** 2 + (tile.y - y) ** 2);
}

/**
 * Up and down visit every row that has a tile, and left and right every tile of a row, so that all can
 * be reached. Jumping to the next tile in line would strand one that shares no row or column.
 */
export function nextTowards<T extends Point>(tiles: readonly T[], from: Point, step: Point): T | undefined {
  const ahead = tiles.filter(({ x, y }) => (x - from.x) * step.x + (y - from.y) * step.y > 0);
  return cheapest(ahead, ({ x, y }) => 100 * Math.abs(y - from.y) + Math.abs(x - from.x));
}
