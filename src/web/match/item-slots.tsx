import type { VNode } from 'preact';
import { type Item, MOST_ITEMS } from '../../game/match/items.ts';
import { artOf } from '../items/item-art.ts';
import { useKeys } from '../ui/use-keys.ts';
import type { MatchView } from './match-view.ts';
import { t } from './words.ts';

function ItemSlot({
  item,
  digit,
  onUse,
}: {
  item?: Item;
  digit: string;
  onUse: (item: Item) => void;
}): VNode {
  if (!item) return <span class="item-slot" />;
  const { url, name, effect } = artOf(item);
  return (
    <button
      type="button"
      class="button tool item"
      data-item={item}
      title={t().earned(name, effect)}
      aria-keyshortcuts={digit}
      onClick={() => onUse(item)}
    >
      <img class="item-picture" src={url} alt="" />
      <span>{name}</span>
      <kbd class="for-keys">{digit}</kbd>
    </button>
  );
}

/** `keys` has the digit that uses each slot. */
export function ItemSlots({ match, keys = '123' }: { match: MatchView; keys?: string }): VNode[] | null {
  const items = match.mine?.player.items;
  useKeys((key, { repeat }) => {
    const item = items?.[keys.indexOf(key)];
    if (item && !repeat) match.use(item);
    return Boolean(item);
  });
  if (!items) return null;
  return Array.from({ length: MOST_ITEMS }, (_, slot) => (
    <ItemSlot key={slot} item={items[slot]} digit={keys[slot]} onUse={(item) => match.use(item)} />
  ));
}
