import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import readyIcon from 'icon:ph/check-circle-fill';
import roomIcon from 'icon:ph/users-three-fill';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../audio/index.ts';
import { formatCombo, formatDuration } from '../../../i18n/index.ts';
import { ReplayButtons } from '../../../play/replay/replay-buttons.tsx';
import { Button } from '../../../ui/button.tsx';
import { Confetti } from '../../../ui/confetti.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Place } from '../../../ui/ranking.tsx';
import { Avatar, describeRating, nameOf, signed } from '../people.tsx';
import type { Visit } from '../room/visit.ts';
import { t } from '../words.ts';
import type { Race } from './race.ts';
import './results.css';

interface Props {
  readonly visit: Visit;
  readonly race: Race;
}

function Finisher({ visit, race, seat, place }: Props & { seat: number; place: number }): VNode {
  const player = race.deal.players[seat];
  const { status, tilesLeft, reachedAt, play } = race.racers.value[seat];
  const inRoom = visit.view.value?.seats.find(({ id }) => id === race.client.ids[seat]);
  return (
    <tr
      class={seat === race.seat ? 'mine' : ''}
      data-team={race.deal.options.teams ? player.side : undefined}
    >
      <td>
        {race.deal.options.teams ? (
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
        <b>{status === 'cleared' ? formatDuration(reachedAt) : t().tilesToGo(tilesLeft)}</b>
        {status !== 'cleared' && <small>{t().statuses[status]}</small>}
      </td>
    </tr>
  );
}

export function Results({ visit, race }: Props): VNode {
  const standings = race.follower.confirmed.standings ?? [];
  const outcome = standings[race.seat ?? -1]?.outcome;
  const winner = standings.findIndex((standing) => standing.outcome === 'won');
  const rated = race.client.ratings[visit.playerId];
  const { kind, seats = [] } = visit.view.value ?? {};
  const mayRematch = seats.some(({ id }) => id === visit.playerId) && (kind !== 'quick' || seats.length > 1);
  useEffect(() => playSound(outcome === 'won' ? 'won' : outcome === 'lost' ? 'lost' : 'cleared'), []);
  const rematch = (): void => {
    visit.send({ type: 'ready', ready: true });
    visit.putRaceAway();
  };
  const footer = (
    <>
      <Button icon={roomIcon} action="to-room" onClick={() => visit.putRaceAway()}>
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
    <Dialog
      title={t().resultTitles[outcome ?? 'lost']}
      look="result standings"
      outcome={outcome}
      footer={footer}
    >
      {outcome === 'won' && <Confetti />}
      {race.deal.options.teams > 0 && winner >= 0 && (
        <p class="verdict">{t().teamWins(t().teamNames[race.deal.players[winner].side])}</p>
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
            <Finisher key={seat} visit={visit} race={race} seat={seat} place={place} />
          ))}
        </tbody>
      </table>
      <ReplayButtons record={race.follower.record} track={race.seat ?? Math.max(winner, 0)} />
    </Dialog>
  );
}
