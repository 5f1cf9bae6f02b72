// Adds terrain at random to a layout that was drawn without any, for free play.
import { kindsFor, type Layout } from '../content/level.ts';
import { TILE } from '../engine/board.ts';
import { seededRandom, shuffled } from '../engine/random.ts';
import { TERRAIN, type TerrainMark } from '../engine/terrain-table.ts';

/** About one tile in this many gets terrain, however many kinds of it are chosen. */
const TILES_PER_MARK = 7;

/**
 * Puts the chosen terrain on some of the tiles, two at a time, so that an even number of tiles is left.
 * No two marks share a side, and those that never break do not touch even at a corner, so no tile is walled in.
 */
export function withTerrain(plain: Layout, chosen: readonly TerrainMark[], seed: string): Layout {
  const grid = plain.layout.map((row) => [...row]);
  const tiles = grid.flatMap((marks, row) =>
    marks.flatMap((mark, col) => (mark === TILE ? { row, col } : [])),
  );
  const candidates = shuffled(tiles, seededRandom(seed));
  const placed: { row: number; col: number; mark: TerrainMark }[] = [];
  const place = (mark: TerrainMark): boolean => {
    const free = candidates.find(({ row, col }) =>
      placed.every((other) => {
        const distance = Math.hypot(row - other.row, col - other.col);
        return distance >= (TERRAIN[mark].breaks || TERRAIN[other.mark].breaks ? Math.SQRT2 : 2);
      }),
    );
    if (free) placed.push({ ...free, mark });
    return free !== undefined;
  };
  const rounds = Math.max(1, Math.round(tiles.length / TILES_PER_MARK / 2 / Math.max(1, chosen.length)));
  for (let round = 0; round < rounds; round++)
    for (const mark of chosen) if (place(mark) && !place(mark) && !TERRAIN[mark].coversTile) placed.pop();
  for (const { row, col, mark } of placed) grid[row][col] = mark;
  const layout = grid.map((marks) => marks.join(''));
  return { layout, kinds: kindsFor(layout) };
}
