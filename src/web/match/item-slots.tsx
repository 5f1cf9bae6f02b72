import type { VNode } from 'preact';
import { type Item, MOST_ITEMS } from '../../game/match/items.ts';
import { artOf } from '../items/item-art.ts';
import { useKeys } from '../ui/use-keys.ts';
import type { MatchView } from './match-view.ts';
import { t } from './words.ts';

function ItemSlot({ item, slot, onUse }: { item?: Item; slot: number; onUse: (item: Item) => void }): VNode {
  if (!item) return <span class="item-slot" />;
  const { url, name, effect } = artOf(item);
  return (
    <button
      type="button"
      class="button tool item"
      data-item={item}
      title={t().earned(name, effect)}
      aria-keyshortcuts={String(slot + 1)}
      onClick={() => onUse(item)}
    >
      <img class="item-picture" src={url} alt="" />
      {name}
      <kbd class="for-keys">{slot + 1}</kbd>
    </button>
  );
}

export function ItemSlots({ match }: { match: MatchView }): VNode[] | null {
  const items = match.mine?.player.items;
  useKeys((key, { repeat }) => {
    const item = items?.[Number(key) - 1];
    if (item && !repeat) match.use(item);
    return Boolean(item);
  });
  if (!items) return null;
  return Array.from({ length: MOST_ITEMS }, (_, slot) => (
    <ItemSlot key={slot} item={items[slot]} slot={slot} onUse={(item) => match.use(item)} />
  ));
}
