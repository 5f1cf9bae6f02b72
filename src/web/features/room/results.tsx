import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import readyIcon from 'icon:ph/check-circle-fill';
import roomIcon from 'icon:ph/users-three-fill';
import type { VNode } from 'preact';
import { boardOfSeat } from '../../../game/match/match.ts';
import type { Seat } from '../../../game/match/seat.ts';
import { policyOf } from '../../../protocol/room-policy.ts';
import { formatCombo, formatDuration } from '../../i18n/index.ts';
import { Avatar, describeRating, nameOf, signed } from '../../match/people.tsx';
import { Podium } from '../../match/podium.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import type { OnlineMatch } from '../../net/online-match.ts';
import { Result } from '../../play/result.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Place } from '../../ui/ranking.tsx';
import { HeadStartOffers } from './head-starts.tsx';
import { t } from './words.ts';
import '../../match/results.css';

interface Props {
  readonly joined: JoinedRoom;
  readonly match: OnlineMatch;
}

function figureOf({ player: { format, status, pairs, reachedAt }, play }: Seat): string {
  if (format.sharedBoard) return t().pairCount(pairs);
  return status === 'cleared' ? formatDuration(reachedAt) : t().tilesToGo(play.tilesLeft);
}

function Finisher({ joined, match, seat, place }: Props & { seat: number; place: number }): VNode {
  const player = match.deal.players[seat];
  const seated = match.seats.value[seat];
  const { status } = seated.player;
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
            <small>{inRoom && t().winCount(inRoom.wins)}</small>
          </span>
        </span>
      </td>
      <td>{formatCombo(seated.play.bestCombo)}</td>
      <td>
        <b>{figureOf(seated)}</b>
        {(status === 'left' || (status === 'out' && match.format.clock === 'player')) && (
          <small>{t().statuses[status]}</small>
        )}
      </td>
    </tr>
  );
}

function MatchPodium({ match }: { match: OnlineMatch }): VNode {
  const { deal, format, follower } = match;
  const placed = (follower.confirmed.standings ?? [])
    .map(({ place }, seat) => ({
      place,
      name: nameOf(deal.players[seat]),
      picture: <Avatar {...deal.players[seat]} />,
      figure: figureOf(match.seats.value[seat]),
      mine: seat === match.seat,
    }))
    .sort((one, other) => one.place - other.place);
  // Those who won together stand together.
  const steps = format.rankedBy === 'nothing' ? placed.filter(({ place }) => place === 1).length : undefined;
  return <Podium placed={placed} steps={steps} />;
}

/** The player's own place or, where all win or all lose, how the board ended. */
function Verdict({ match }: { match: OnlineMatch }): VNode | null {
  const { standings, now, plays } = match.follower.confirmed;
  const own = standings?.[match.seat ?? -1];
  const [{ tilesLeft }] = plays;
  if (match.format.rankedBy === 'nothing')
    return (
      <p class="own-place">
        {tilesLeft === 0 ? t().clearedTogether : t().lossReason.time}
        <small>{tilesLeft === 0 ? formatDuration(now) : t().tilesToGo(tilesLeft)}</small>
      </p>
    );
  return own ? (
    <p class="own-place" data-stat="place" data-value={own.place}>
      {t().yourPlace(own.place, match.deal.players.length)}
    </p>
  ) : null;
}

export function Results({ joined, match }: Props): VNode {
  const standings = match.follower.confirmed.standings ?? [];
  const outcome = standings[match.seat ?? -1]?.outcome;
  const winner = standings.findIndex((standing) => standing.outcome === 'won');
  const rated = match.client.ratings[joined.playerId];
  const room = joined.view.value;
  const mayRematch = room && joined.seat && (policyOf(room).openSeats || room.seats.length > 1);
  const eager = room?.seats.filter(({ ready, bot }) => ready && !bot) ?? [];
  const lostTogether = match.format.rankedBy === 'nothing' && winner < 0;
  const hasAllies = match.deal.options.teams > 0 || match.format.rankedBy === 'nothing';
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
  const table = (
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
  );
  const { record } = match.follower;
  return (
    <Result
      title={outcome === 'won' && hasAllies ? t().wonTogether : t().resultTitles[outcome ?? 'lost']}
      outcome={outcome}
      cheerful={match.seats.value[match.seat ?? -1]?.player.status === 'cleared' && match.format.waitsForAll}
      podium={!lostTogether && <MatchPodium match={match} />}
      sum={{ label: t().allResults, content: table }}
      replay={{ record, track: boardOfSeat(record, match.seat ?? Math.max(winner, 0)) }}
      footer={footer}
    >
      <Verdict match={match} />
      {match.deal.options.teams > 0 && winner >= 0 && (
        <p class="verdict">{t().teamWins(t().teamNames[match.deal.players[winner].side])}</p>
      )}
      {rated && (
        <p class="verdict" data-stat="rating" data-value={rated.rating}>
          {describeRating(rated.rating)}{' '}
          <b class={rated.change < 0 ? 'fell' : 'rose'}>{signed(rated.change)}</b>
        </p>
      )}
      {eager.length > 0 && (
        <p class="verdict ready-mark">
          <Icon svg={readyIcon} />
          {t().wantRematch(eager.map(({ name }) => name))}
        </p>
      )}
      <HeadStartOffers joined={joined} />
    </Result>
  );
}
