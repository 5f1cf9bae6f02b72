// Terrain for a layout that was drawn without any.
import { kindsFor, type Layout } from '../content/level.ts';
import { seededRandom, shuffled } from '../engine/random.ts';

export const OBSTACLES = ['#', 'x', '*'] as const;
export type ObstacleMark = (typeof OBSTACLES)[number];

/** All the obstacles together take about one tile in this many. */
const TILES_PER_OBSTACLE = 7;

/**
 * Puts the chosen obstacles on some of the tiles, two at a time, so that an even number of tiles is left.
 * None shares a side with another, and no two stones touch at all, so that no tile is ever walled in.
 */
export function withObstacles(plain: Layout, chosen: readonly ObstacleMark[], seed: string): Layout {
  const grid = plain.layout.map((row) => [...row]);
  const tiles = grid.flatMap((marks, row) =>
    marks.flatMap((mark, col) => (mark === 'o' ? { row, col } : [])),
  );
  const candidates = shuffled(tiles, seededRandom(seed));
  const placed: { row: number; col: number; mark: ObstacleMark }[] = [];
  const place = (mark: ObstacleMark): boolean => {
    const free = candidates.find(({ row, col }) =>
      placed.every((other) => {
        const distance = Math.hypot(row - other.row, col - other.col);
        return distance >= (mark === '#' && other.mark === '#' ? 2 : Math.SQRT2);
      }),
    );
    if (free) placed.push({ ...free, mark });
    return free !== undefined;
  };
  const rounds = Math.max(1, Math.round(tiles.length / TILES_PER_OBSTACLE / 2 / Math.max(1, chosen.length)));
  for (let round = 0; round < rounds; round++)
    for (const mark of chosen) if (place(mark) && !place(mark) && mark !== '*') placed.pop();
  for (const { row, col, mark } of placed) grid[row][col] = mark;
  const layout = grid.map((marks) => marks.join(''));
  return { layout, kinds: kindsFor(layout) };
}
