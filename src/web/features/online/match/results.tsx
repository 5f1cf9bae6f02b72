import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import readyIcon from 'icon:ph/check-circle-fill';
import roomIcon from 'icon:ph/users-three-fill';
import type { VNode } from 'preact';
import { formatCombo, formatDuration } from '../../../i18n/index.ts';
import { Result } from '../../../play/result.tsx';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Place } from '../../../ui/ranking.tsx';
import { Avatar, describeRating, nameOf, signed } from '../people.tsx';
import type { JoinedRoom } from '../room/joined-room.ts';
import { t } from '../words.ts';
import type { OnlineMatch } from './online-match.ts';
import './results.css';

interface Props {
  readonly joined: JoinedRoom;
  readonly match: OnlineMatch;
}

function Finisher({ joined, match, seat, place }: Props & { seat: number; place: number }): VNode {
  const player = match.deal.players[seat];
  const {
    play,
    player: { status, reachedAt },
  } = match.seats.value[seat];
  const inRoom = joined.view.value?.seats.find(({ id }) => id === match.client.ids[seat]);
  return (
    <tr
      class={seat === match.seat ? 'mine' : ''}
      data-team={match.deal.options.teams ? player.side : undefined}
    >
      <td>
        {match.deal.options.teams ? (
          <span class="team-mark">{t().teamNames[player.side]}</span>
        ) : (
          <Place place={place} />
        )}
      </td>
      <td class="who">
        <span class="person">
          <Avatar {...player} />
          <span>
            <bdi>{nameOf(player)}</bdi>
            <small>
              {inRoom && t().winCount(inRoom.wins)}
              {inRoom?.ready && !inRoom.bot && (
                <span class="ready-mark">
                  <Icon svg={readyIcon} />
                  {t().rematch}
                </span>
              )}
            </small>
          </span>
        </span>
      </td>
      <td>{formatCombo(play.bestCombo)}</td>
      <td>
        <b>{status === 'cleared' ? formatDuration(reachedAt) : t().tilesToGo(play.tilesLeft)}</b>
        {status !== 'cleared' && <small>{t().statuses[status]}</small>}
      </td>
    </tr>
  );
}

export function Results({ joined, match }: Props): VNode {
  const standings = match.follower.confirmed.standings ?? [];
  const outcome = standings[match.seat ?? -1]?.outcome;
  const winner = standings.findIndex((standing) => standing.outcome === 'won');
  const rated = match.client.ratings[joined.playerId];
  const { kind, seats = [] } = joined.view.value ?? {};
  const mayRematch = seats.some(({ id }) => id === joined.playerId) && (kind !== 'quick' || seats.length > 1);
  const rematch = (): void => {
    joined.send({ type: 'ready', ready: true });
    joined.putMatchAway();
  };
  const footer = (
    <>
      <Button icon={roomIcon} action="to-room" onClick={() => joined.putMatchAway()}>
        {t().toRoom}
      </Button>
      {mayRematch && (
        <Button look="primary" icon={restartIcon} action="rematch" onClick={rematch}>
          {t().rematch}
        </Button>
      )}
    </>
  );
  const byPlace = [...standings.entries()].sort(
    ([, one], [, other]) =>
      Number(one.outcome === 'lost') - Number(other.outcome === 'lost') || one.place - other.place,
  );
  return (
    <Result
      title={t().resultTitles[outcome ?? 'lost']}
      outcome={outcome}
      replay={{ record: match.follower.record, track: match.seat ?? Math.max(winner, 0) }}
      footer={footer}
    >
      {match.deal.options.teams > 0 && winner >= 0 && (
        <p class="verdict">{t().teamWins(t().teamNames[match.deal.players[winner].side])}</p>
      )}
      {rated && (
        <p class="verdict" data-stat="rating" data-value={rated.rating}>
          {describeRating(rated.rating)}{' '}
          <b class={rated.change < 0 ? 'fell' : 'rose'}>{signed(rated.change)}</b>
        </p>
      )}
      <table class="ranking">
        <thead>
          <tr>
            <th>#</th>
            <th class="who">{t().name}</th>
            <th>{t().comboHeading}</th>
            <th>{t().result}</th>
          </tr>
        </thead>
        <tbody>
          {byPlace.map(([seat, { place }]) => (
            <Finisher key={seat} joined={joined} match={match} seat={seat} place={place} />
          ))}
        </tbody>
      </table>
    </Result>
  );
}
