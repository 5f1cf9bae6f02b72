import type { TileSetId } from '../../../formats/local-data.ts';
import type { Face } from './face.ts';

/**
 * Each set is a file of its own, fetched only when it is chosen. A board of n kinds shows the first n faces,
 * so those that look most like an earlier one, at 31 px or to a colour-blind eye, come last.
 */
const SETS: Record<TileSetId, () => Promise<readonly Face[]>> = {
  animals: async () => (await import('./animals.ts')).FACES,
  flat: async () => (await import('./flat.ts')).FACES,
  mahjong: async () => (await import('./mahjong.ts')).FACES,
};

export function loadTileSet(id: TileSetId): Promise<readonly Face[]> {
  return SETS[id]();
}
