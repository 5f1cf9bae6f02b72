import headStartIcon from 'icon:ph/fast-forward-fill';
import type { VNode } from 'preact';
import { HEAD_STARTS, type HeadStart } from '../../../game/head-start.ts';
import { formatOf } from '../../../game/match/formats.ts';
import type { LobbySeat } from '../../../protocol/messages.ts';
import { nameOf } from '../../match/people.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import { Button } from '../../ui/button.tsx';
import { t } from './words.ts';

const SIGNS: Record<HeadStart, string> = { 0: '', 0.25: '¼', 0.5: '½' };

function isRace({ view }: JoinedRoom): boolean {
  return view.value !== null && !formatOf(view.value.options).sharedBoard;
}

/** Each tap by the host gives the next larger head start. Other players see the button only once one has been given. */
export function HeadStartButton({ joined, seat }: { joined: JoinedRoom; seat: LobbySeat }): VNode | null {
  const { id, headStart = 0 } = seat;
  if (!isRace(joined) || !(joined.manages || headStart)) return null;
  const share = HEAD_STARTS[(HEAD_STARTS.indexOf(headStart) + 1) % HEAD_STARTS.length];
  return (
    <Button
      look={headStart ? 'small gold head-start' : 'small head-start'}
      icon={headStartIcon}
      action="head-start"
      label={t().headStartOf(nameOf(seat), t().headStarts[headStart])}
      repeats
      disabled={!joined.manages}
      onClick={() => joined.send({ type: 'head-start', id, share })}
    >
      <small>{SIGNS[headStart] || t().headStart}</small>
    </Button>
  );
}

/** What the room offers its host after a one-sided race. */
export function HeadStartOffers({ joined }: { joined: JoinedRoom }): VNode {
  const seats = joined.manages && isRace(joined) ? joined.view.value?.seats : [];
  return (
    <>
      {seats?.map(
        ({ id, name, offer }) =>
          offer && (
            <Button
              key={id}
              look="gold small"
              icon={headStartIcon}
              action="give-head-start"
              onClick={() => joined.send({ type: 'head-start', id, share: offer })}
            >
              {t().giveHeadStart(name, t().headStarts[offer])}
            </Button>
          ),
      )}
    </>
  );
}
