import chatIcon from 'icon:ph/chat-circle-dots-fill';
import shuffleIcon from 'icon:ph/shuffle-bold';
import type { VNode } from 'preact';
import { type Item, MOST_ITEMS } from '../../../../game/versus/items.ts';
import { HintButton } from '../../../play/hint-button.tsx';
import { artOf } from '../../../play/item-art.ts';
import { Button } from '../../../ui/button.tsx';
import { Toolbar } from '../../../ui/toolbar.tsx';
import { useKeys } from '../../../ui/use-keys.ts';
import { t } from '../words.ts';
import type { Race } from './race.ts';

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

export function RaceTools({ race, onChat }: { race: Race; onChat: () => void }): VNode {
  const { mine } = race;
  const idle = race.countdown.value !== 0;
  useKeys((key, { repeat }) => {
    const item = mine?.items[Number(key) - 1];
    const act = item ? () => race.use(item) : { h: () => race.hint(), s: () => race.shuffle() }[key];
    if (act && !repeat) act();
    return Boolean(act);
  });
  return (
    <Toolbar>
      {mine && (
        <>
          <HintButton hints={mine.hints} disabled={idle} onClick={() => race.hint()} />
          <Button
            look="tool blue"
            icon={shuffleIcon}
            action="shuffle"
            costly
            disabled={idle}
            onClick={() => race.shuffle()}
          >
            {t().shuffle}
            <span class="badge">{mine.shuffles}</span>
          </Button>
          {race.deal.options.items &&
            Array.from({ length: MOST_ITEMS }, (_, slot) => (
              <ItemSlot key={slot} item={mine.items[slot]} slot={slot} onUse={(item) => race.use(item)} />
            ))}
        </>
      )}
      <Button look="tool" icon={chatIcon} action="chat" onClick={onChat}>
        {t().chat}
      </Button>
    </Toolbar>
  );
}
