/**
 * The rules of one kind of terrain. No tile slides into or past any terrain, and a tile that lies under it
 * cannot be picked. Terrain that covers a tile must therefore break, or the board could never be cleared.
 */
type TerrainRule = {
  /** The value of the page's `data-terrain` hook. */
  readonly name: string;
  /** It goes when a pair is taken beside it. */
  readonly breaks: boolean;
  readonly stopsLinks: boolean;
} & (
  | { readonly coversTile: false }
  | { readonly coversTile: true; readonly breaks: true; readonly stopsLinks: true }
);

const TABLE = {
  '#': { name: 'stone', coversTile: false, breaks: false, stopsLinks: true },
  x: { name: 'crate', coversTile: false, breaks: true, stopsLinks: true },
  '*': { name: 'ice', coversTile: true, breaks: true, stopsLinks: true },
} as const satisfies Record<string, TerrainRule>;

/** The character that stands for a kind of terrain in layouts and records. */
export type TerrainMark = keyof typeof TABLE;

export const TERRAIN: Record<TerrainMark, TerrainRule> = TABLE;

export const TERRAIN_MARKS = Object.keys(TABLE) as readonly TerrainMark[];
