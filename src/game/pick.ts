import { findLink } from '../engine/link.ts';
import { findNearMiss, type NearMiss } from '../engine/near-miss.ts';
import type { Play } from './play.ts';
import { cellOfTile, type Pair, type TileId } from './tiles.ts';

export type PickResult =
  | { readonly type: 'select'; readonly selected: TileId }
  | { readonly type: 'release'; readonly selected: null }
  | { readonly type: 'take'; readonly selected: null; readonly pair: Pair }
  | { readonly type: 'miss'; readonly selected: TileId; readonly why: NearMiss };

/**
 * What picking a tile means, or `null` if it has gone. The selection is the player's cursor and
 * no part of the game: only a `take` becomes an action.
 */
export function pickTile(play: Play, selected: TileId | null, tile: TileId): PickResult | null {
  const to = cellOfTile(play, tile);
  if (!to) return null;
  if (selected === null) return { type: 'select', selected: tile };
  if (selected === tile) return { type: 'release', selected: null };
  const from = cellOfTile(play, selected);
  if (!from || play.kinds[selected] !== play.kinds[tile]) return { type: 'select', selected: tile };
  if (findLink(play.board, from, to)) return { type: 'take', selected: null, pair: [selected, tile] };
  return { type: 'miss', selected: tile, why: findNearMiss(play.board, from, to) };
}
