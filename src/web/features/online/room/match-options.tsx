import itemsIcon from 'icon:ph/magic-wand-fill';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SIZE_IDS, SIZES } from '../../../../content/sizes.ts';
import type { MatchOptions } from '../../../../game/match/actions.ts';
import { ITEMS } from '../../../../game/match/items.ts';
import type { RoomView } from '../../../../protocol/messages.ts';
import { portrait } from '../../../board/view.ts';
import { GravityPicker, ShapePicker } from '../../../play/board-options.tsx';
import { artOf } from '../../../play/item-art.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Switch } from '../../../ui/switch.tsx';
import { t } from '../words.ts';
import type { JoinedRoom } from './joined-room.ts';

function ItemGuide(): VNode {
  return (
    <details class="item-guide">
      <summary>{t().itemGuide}</summary>
      {ITEMS.map(artOf).map(({ url, name, effect }) => (
        <p key={name}>
          <img class="item-picture" src={url} alt="" />
          {t().earned(name, effect)}
        </p>
      ))}
    </details>
  );
}

export function MatchOptionsSheet({ joined, room }: { joined: JoinedRoom; room: RoomView }): VNode {
  // The host's choice shows at once, and a second one builds on it before the server has answered.
  const [asked, setAsked] = useState<MatchOptions | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(null), 2000);
    return () => clearTimeout(timer);
  }, [asked]);
  const options = asked ?? room.options;
  const disabled = room.hostId !== joined.playerId;
  const change = (changed: Partial<MatchOptions>): void => {
    setAsked({ ...options, ...changed });
    joined.send({ type: 'options', options: { ...options, ...changed } });
  };
  return (
    <section class="sheet" aria-label={t().rules}>
      <ShapePicker value={options.shape} disabled={disabled} onChange={(shape) => change({ shape })} />
      {options.shape === 'rectangle' && (
        <>
          <Choice
            label={t().boardSize}
            options={SIZE_IDS}
            value={options.size}
            nameOf={(id) => `${SIZES[id].rows}×${SIZES[id].cols}`}
            disabled={disabled}
            onChange={(size) => change({ size })}
          />
          <GravityPicker
            turned={portrait.value}
            value={options.gravity}
            disabled={disabled}
            onChange={(gravity) => change({ gravity })}
          />
        </>
      )}
      <Choice<MatchOptions['teams']>
        label={t().teams}
        options={[0, 2, 3]}
        value={options.teams}
        nameOf={(count) => t().teamCounts[count]}
        disabled={disabled}
        onChange={(teams) => change({ teams })}
      />
      <Switch
        name="items"
        icon={itemsIcon}
        label={t().items}
        on={options.items}
        disabled={disabled}
        onChange={(items) => change({ items })}
      />
      {options.items && <ItemGuide />}
    </section>
  );
}
