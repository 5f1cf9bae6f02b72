import finishIcon from 'icon:ph/flag-checkered-fill';
import type { VNode } from 'preact';
import type { MatchOptions } from '../../../game/match/actions.ts';
import { formatOf } from '../../../game/match/formats.ts';
import { ITEMS } from '../../../game/match/items.ts';
import type { RoomView } from '../../../protocol/messages.ts';
import { artOf } from '../../items/item-art.ts';
import { BoardPickers, type Choosing, describeBoard } from '../../match/board-pickers.tsx';
import { MATCH_WAYS, WayPicture, wayOf, withWay } from '../../match/ways.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import { useOptions } from '../../online/use-options.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Switch } from '../../ui/switch.tsx';
import { t } from './words.ts';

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

/** A match with items is a race with one option turned on, so its picture is a checkbox and not a button. */
function Ways({ options, disabled, change }: Choosing): VNode {
  const chosen = wayOf(options);
  return (
    <fieldset class="ways" disabled={disabled}>
      {MATCH_WAYS.map((way) => {
        const look = way === chosen ? 'way gold' : 'way';
        return way === 'items' ? (
          <label key={way} class={`button ${look}`}>
            <input
              type="checkbox"
              name="items"
              checked={options.items}
              onChange={() => change(withWay(options, options.items ? 'race' : 'items'))}
            />
            <WayPicture way={way} />
          </label>
        ) : (
          <Button
            key={way}
            look={look}
            action={`mode-${way}`}
            pressed={way === chosen}
            onClick={() => change(withWay(options, way))}
          >
            <WayPicture way={way} />
          </Button>
        );
      })}
    </fieldset>
  );
}

export function MatchOptionsSheet({ joined, room }: { joined: JoinedRoom; room: RoomView }): VNode {
  const choosing = useOptions(joined, room);
  const { options, disabled, change } = choosing;
  const { sharedBoard, waitsForAll, rankedBy } = formatOf(options);
  const summary = [describeBoard(options), waitsForAll && t().everyoneFinishes, options.teams && t().teams];
  return (
    <section class="sheet" aria-label={t().rules}>
      <Ways {...choosing} />
      <p class="aside centred">{t().wayNotes[wayOf(options)]}</p>
      <details class="folded">
        <summary data-action="more-options">
          {t().moreOptions}
          <small>{summary.filter(Boolean).join(' · ')}</small>
        </summary>
        <div class="column">
          <BoardPickers {...choosing} />
          {!sharedBoard && (
            <Switch
              name="everyone-finishes"
              icon={finishIcon}
              label={t().everyoneFinishes}
              on={waitsForAll}
              disabled={disabled}
              onChange={(on) => change({ format: on ? 'everyone-finishes' : 'race' })}
            />
          )}
          {rankedBy !== 'nothing' && (
            <Choice<MatchOptions['teams']>
              label={t().teams}
              options={[0, 2, 3]}
              value={options.teams}
              nameOf={(count) => t().teamCounts[count]}
              disabled={disabled}
              onChange={(teams) => change({ teams })}
            />
          )}
          {options.items && <ItemGuide />}
        </div>
      </details>
    </section>
  );
}
