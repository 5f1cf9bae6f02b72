import readyIcon from 'icon:ph/check-circle-fill';
import botIcon from 'icon:ph/robot-fill';
import kickIcon from 'icon:ph/x-bold';
import type { VNode } from 'preact';
import type { RoomView, SeatView } from '../../../protocol/messages.ts';
import { policyOf } from '../../../protocol/room-policy.ts';
import { Avatar, describeRating, nameOf } from '../../match/people.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import { describePace } from '../../rivals/words.ts';
import { closestRival } from '../../storage/rivals.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { HeadStartButton, HeadStartOffers } from './head-starts.tsx';
import { RivalPicker } from './rival-picker.tsx';
import { t } from './words.ts';

interface Props {
  readonly joined: JoinedRoom;
  readonly room: RoomView;
}

function Kick({ joined, id, name }: { joined: JoinedRoom; id: string; name: string }): VNode {
  return (
    <Button
      look="small plain"
      icon={kickIcon}
      action="kick"
      label={t().kick(name)}
      onClick={() => joined.send({ type: 'kick', id })}
    />
  );
}

function SeatRow({ seat, joined, room }: Props & { seat: SeatView }): VNode {
  const { id, bot, team, ready, online, wins, rating } = seat;
  const { teams } = room.options;
  const own = id === joined.playerId;
  const managed = joined.manages;
  const notes = [
    own && t().you,
    bot && `${t().bot} · ${describePace(bot)}`,
    id === room.hostId && policyOf(room).managedByHost && t().host,
    !online && t().away,
    rating !== null && describeRating(rating),
    room.seats.some((each) => each.wins > 0) && t().winCount(wins),
  ];
  return (
    <li class={online ? 'seat' : 'seat absent'} data-team={teams ? team : undefined}>
      <span class="person">
        <Avatar {...seat} />
        <span>
          <bdi>{nameOf(seat)}</bdi>
          <small>{notes.filter(Boolean).join(' · ')}</small>
        </span>
      </span>
      <span class="seat-controls">
        {ready && !bot && (
          <span class="ready-mark">
            <Icon svg={readyIcon} />
            {t().isReady}
          </span>
        )}
        {bot && managed && (
          <RivalPicker bot={bot} onChange={(rival) => joined.send({ type: 'swap-bot', id, rival })} />
        )}
        <HeadStartButton joined={joined} seat={seat} />
        {teams > 0 && (
          <Button
            look="small team"
            action="change-team"
            label={t().changeTeam(nameOf(seat), t().teamNames[team])}
            disabled={!own && !managed}
            onClick={() => joined.send({ type: 'team', id, team: (team + 1) % teams })}
          >
            {t().teamNames[team]}
          </Button>
        )}
        {managed && !own && <Kick joined={joined} id={id} name={nameOf(seat)} />}
      </span>
    </li>
  );
}

export function Seats(props: Props): VNode {
  const { joined, room } = props;
  const most = policyOf(room).seats;
  return (
    <section class="sheet">
      <h2>{t().players(room.seats.length, most)}</h2>
      <ul class="seats">
        {room.seats.map((seat) => (
          <SeatRow key={seat.id} {...props} seat={seat} />
        ))}
      </ul>
      <HeadStartOffers joined={joined} />
      {room.hostId === joined.playerId && room.seats.length < most && (
        <Button
          icon={botIcon}
          action="add-bot"
          onClick={() => joined.send({ type: 'add-bot', rival: closestRival() })}
        >
          {t().addBot}
        </Button>
      )}
      {joined.manages && room.keptOut > 0 && (
        <Button look="small plain" action="undo-kick" onClick={() => joined.send({ type: 'undo-kick' })}>
          {t().undoKick}
        </Button>
      )}
      {room.watchers.length > 0 && (
        <p class="watchers aside">
          {t().watchers}:
          {room.watchers.map(({ id, name }) => (
            <span key={id}>
              <bdi>{name}</bdi>
              {joined.manages && <Kick joined={joined} id={id} name={name} />}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
