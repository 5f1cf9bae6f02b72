import { TERRAIN, TERRAIN_MARKS, type TerrainMark } from './terrain-table.ts';
import { type Board, EngineError, type Terrain } from './types.ts';

export const GROUND = '.';

export function isMark(terrain: Terrain | undefined): terrain is TerrainMark {
  return terrain !== undefined && terrain !== GROUND;
}

export function isBreakable(terrain: Terrain | undefined): boolean {
  return isMark(terrain) && TERRAIN[terrain].breaks;
}

export function coversTile(terrain: Terrain): boolean {
  return isMark(terrain) && TERRAIN[terrain].coversTile;
}

export function blocksLinks(terrain: Terrain): boolean {
  return isMark(terrain) && TERRAIN[terrain].stopsLinks;
}

/** The marks that may lie on a cell that holds a tile, or on one that holds none. */
export function marksFor(hasTile: boolean): TerrainMark[] {
  return TERRAIN_MARKS.filter((mark) => TERRAIN[mark].coversTile === hasTile);
}

/** The kinds of terrain that lay on `before` in some cell and no longer lie there on `after`. */
export function brokenBetween(before: Board, after: Board): TerrainMark[] {
  const broken = before.terrain?.filter((was, index) => was !== after.terrain?.[index]) ?? [];
  return TERRAIN_MARKS.filter((mark) => broken.includes(mark));
}

/** Drops terrain that is all bare ground, because links and slides are quicker on a board that has none. */
function unlessPlain(terrain: readonly Terrain[]): readonly Terrain[] | undefined {
  return terrain.some((mark) => mark !== GROUND) ? terrain : undefined;
}

/** The cells that share a side with the cell at `index`. */
export function neighboursOf({ rows, cols }: Board, index: number): number[] {
  const neighbours: number[] = [];
  if (index >= cols) neighbours.push(index - cols);
  if (index % cols > 0) neighbours.push(index - 1);
  if (index % cols < cols - 1) neighbours.push(index + 1);
  if (index < (rows - 1) * cols) neighbours.push(index + cols);
  return neighbours;
}

/** The terrain that is left once whatever can break in these cells has broken. */
export function breakAt(terrain: Board['terrain'], cells: readonly number[]): Board['terrain'] {
  const broken = cells.filter((index) => isBreakable(terrain?.[index]));
  if (!terrain || broken.length === 0) return terrain;
  const rest = terrain.slice();
  for (const index of broken) rest[index] = GROUND;
  return unlessPlain(rest);
}

/** Reads one string for each row of `board`, and checks each mark against what its cell holds. */
export function readTerrain({ rows, cols, cells }: Board, lines: readonly string[]): Board['terrain'] {
  const fits = Array.isArray(lines) && lines.length === rows;
  if (!fits || [...lines].some((line) => typeof line !== 'string' || line.length !== cols)) {
    throw new EngineError('bad-terrain', `The terrain must be ${rows} strings of ${cols} marks each.`);
  }
  const marks = lines.join('').split('');
  for (const [index, mark] of marks.entries()) {
    const allowed: string[] = [GROUND, ...marksFor(cells[index] > 0)];
    if (!allowed.includes(mark)) {
      const cell = `Row ${Math.floor(index / cols)}, column ${index % cols}`;
      const holds = cells[index] ? 'a tile' : 'no tile';
      throw new EngineError(
        'bad-terrain',
        `${cell} has ${holds}, so its mark is one of ${allowed.join(' ')} and not ${JSON.stringify(mark)}.`,
      );
    }
  }
  return unlessPlain(marks as Terrain[]);
}
