import type { TileSetId } from '../../../formats/local-data.ts';
import type { Face } from './face.ts';

/**
 * Each set is a file of its own, fetched only when it is first shown. A board of n kinds shows the first n faces,
 * so those that look most like an earlier one, at 31 px or to a colour-blind eye, come last.
 */
const SETS: Record<TileSetId, () => Promise<readonly Face[]>> = {
  animals: async () => (await import('./animals.ts')).FACES,
  flat: async () => (await import('./flat.ts')).FACES,
  mahjong: async () => (await import('./mahjong.ts')).FACES,
  meadow: async () => (await import('./meadow.ts')).FACES,
  garden: async () => (await import('./garden.ts')).FACES,
  waterfall: async () => (await import('./waterfall.ts')).FACES,
  mountain: async () => (await import('./mountain.ts')).FACES,
  harbour: async () => (await import('./harbour.ts')).FACES,
  snow: async () => (await import('./snow.ts')).FACES,
  windmill: async () => (await import('./windmill.ts')).FACES,
  stars: async () => (await import('./stars.ts')).FACES,
};

export function loadTileSet(id: TileSetId): Promise<readonly Face[]> {
  return SETS[id]();
}
