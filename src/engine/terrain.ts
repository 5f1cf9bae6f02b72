import { type Board, EngineError, type Terrain } from './types.ts';

export const GROUND = '.';
export const STONE = '#';
export const CRATE = 'x';
export const ICE = '*';

/** Holds no tile, and stops links. */
export function isSolid(mark: Terrain | undefined): boolean {
  return mark === STONE || mark === CRATE;
}

export function isBreakable(mark: Terrain | undefined): boolean {
  return mark === CRATE || mark === ICE;
}

/** A board with nothing on the ground has no terrain at all, and so takes the quick paths. */
function unlessPlain(terrain: readonly Terrain[]): readonly Terrain[] | undefined {
  return terrain.some((mark) => mark !== GROUND) ? terrain : undefined;
}

/** The cells that share a side with one. */
export function neighboursOf({ rows, cols }: Board, index: number): number[] {
  const neighbours: number[] = [];
  if (index >= cols) neighbours.push(index - cols);
  if (index % cols > 0) neighbours.push(index - 1);
  if (index % cols < cols - 1) neighbours.push(index + 1);
  if (index < (rows - 1) * cols) neighbours.push(index + cols);
  return neighbours;
}

/** The terrain once the crates and ice in some cells have gone. */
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
    const allowed = cells[index] ? [GROUND, ICE] : [GROUND, STONE, CRATE];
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
