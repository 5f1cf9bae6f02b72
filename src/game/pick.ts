import { findNearMiss, type NearMiss } from '../engine/near-miss.ts';
import { canTake, isMiss, type Play } from './play.ts';
import { cellOfTile, type Pair, type TileId } from './tiles.ts';

export type PickResult = {
  /** Given when the pick counts as a miss: the two tiles that do not go together. */
  readonly miss?: Pair;
} & (
  | { readonly type: 'select'; readonly selected: TileId }
  | { readonly type: 'release'; readonly selected: null }
  | { readonly type: 'take'; readonly selected: null; readonly pair: Pair }
  /** The tiles are of one kind, but no link joins them. */
  | { readonly type: 'blocked'; readonly selected: TileId; readonly why: NearMiss }
);

/**
 * What picking a tile means, or `null` if the tile has gone. The selection is not part of the game, so only
 * a take or a miss is recorded.
 *
 * A miss leaves its second tile selected, although the player never chose to start from it. So when
 * `afterMiss` says that the last pick was a miss, moving on to another tile does not count as a second one.
 */
export function pickTile(
  play: Play,
  selected: TileId | null,
  tile: TileId,
  afterMiss = false,
): PickResult | null {
  const to = cellOfTile(play, tile);
  if (!to) return null;
  if (selected === tile) return { type: 'release', selected: null };
  const from = selected !== null && cellOfTile(play, selected);
  if (!from) return { type: 'select', selected: tile };
  const pair = [selected, tile] as const;
  if (canTake(play, pair)) return { type: 'take', selected: null, pair };
  const miss = !afterMiss && isMiss(play, pair) && { miss: pair };
  return play.kinds[selected] === play.kinds[tile]
    ? { type: 'blocked', selected: tile, why: findNearMiss(play.board, from, to), ...miss }
    : { type: 'select', selected: tile, ...miss };
}
