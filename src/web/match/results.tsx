import type { ComponentChildren, VNode } from 'preact';
import { boardOfSeat } from '../../game/match/match.ts';
import { playsOf, type Seat, tilesToGo } from '../../game/match/seat.ts';
import { longestStreakOf } from '../../game/play.ts';
import { formatDuration } from '../i18n/index.ts';
import { Result } from '../play/result.tsx';
import { Place } from '../ui/ranking.tsx';
import type { MatchView } from './match-view.ts';
import { Avatar, nameOf } from './people.tsx';
import { Podium } from './podium.tsx';
import { TeamTotals } from './sharers.tsx';
import { t } from './words.ts';
import './results.css';

interface Props {
  readonly match: MatchView;
  /** How many matches a seat's player has won so far, where that is counted. */
  readonly winsOf?: (seat: number) => number | undefined;
  readonly footer: ComponentChildren;
  readonly children?: ComponentChildren;
}

function figureOf(seat: Seat): string {
  const { format, status, pairs, reachedAt } = seat.player;
  if (format.sharedBoard) return t().pairCount(pairs);
  return status === 'cleared' ? formatDuration(reachedAt) : t().tilesToGo(tilesToGo(seat));
}

function ResultRow({
  match,
  seat,
  place,
  wins,
}: {
  match: MatchView;
  seat: number;
  place: number;
  wins?: number;
}): VNode {
  const player = match.deal.players[seat];
  const seated = match.seats.value[seat];
  const { status } = seated.player;
  return (
    <tr
      class={seat === match.you ? 'mine' : ''}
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
            <small>{wins !== undefined && t().winCount(wins)}</small>
          </span>
        </span>
      </td>
      <td>{longestStreakOf(playsOf(seated))}</td>
      <td>
        <b>{figureOf(seated)}</b>
        {(status === 'left' || (status === 'out' && match.format.clock === 'player')) && (
          <small>{t().statuses[status]}</small>
        )}
      </td>
    </tr>
  );
}

function nobodyPlayed({ seats }: MatchView): boolean {
  return seats.value.every(({ player }) => player.pairs === 0 && player.status !== 'in');
}

function MatchPodium({ match }: { match: MatchView }): VNode {
  const { deal, format, feed } = match;
  const placed = (feed.confirmed().standings ?? [])
    .map(({ place }, seat) => ({
      place,
      name: nameOf(deal.players[seat]),
      picture: <Avatar {...deal.players[seat]} />,
      figure: figureOf(match.seats.value[seat]),
      mine: seat === match.you,
    }))
    .sort((one, other) => one.place - other.place);
  // Those who won together stand together.
  const steps = format.rankedBy === 'nothing' ? placed.filter(({ place }) => place === 1).length : undefined;
  return <Podium placed={placed} steps={steps} />;
}

/** Shows the player's own place or, in a match that all win or all lose, how the board ended. */
function Verdict({ match }: { match: MatchView }): VNode | null {
  const { standings, now, plays } = match.feed.confirmed();
  const own = standings?.[match.you ?? -1];
  const [{ tilesLeft }] = plays;
  if (match.format.rankedBy === 'nothing')
    return (
      <p class="own-place">
        {tilesLeft === 0 ? t().clearedTogether : t().lossReason.time}
        <small>{tilesLeft === 0 ? formatDuration(now) : t().tilesToGo(tilesLeft)}</small>
      </p>
    );
  if (nobodyPlayed(match)) return <p class="own-place">{t().noPairTaken}</p>;
  // A draw has no places to tell of, and with teams it is the team's result that counts.
  return own && own.outcome !== 'draw' && !match.deal.options.teamTotals ? (
    <p class="own-place" data-stat="place" data-value={own.place}>
      {t().yourPlace(own.place, match.deal.players.length)}
    </p>
  ) : null;
}

export function MatchResult({ match, winsOf, footer, children }: Props): VNode {
  const standings = match.feed.confirmed().standings ?? [];
  const winner = standings.findIndex((standing) => standing.outcome === 'won');
  // Where the players share a screen, one of them has won, so the result is told as a win.
  const { sharesScreen } = match.feed;
  const outcome = standings[(sharesScreen ? Math.max(winner, 0) : match.seat) ?? -1]?.outcome;
  const lostTogether = match.format.rankedBy === 'nothing' && winner < 0;
  const hasAllies = match.deal.options.teams > 0 || match.format.rankedBy === 'nothing';
  const ownTitle = outcome === 'won' && hasAllies ? t().wonTogether : t().resultTitles[outcome ?? 'lost'];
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
          <th>{t().streakHeading}</th>
          <th>{t().result}</th>
        </tr>
      </thead>
      <tbody>
        {byPlace.map(([seat, { place }]) => (
          <ResultRow key={seat} match={match} seat={seat} place={place} wins={winsOf?.(seat)} />
        ))}
      </tbody>
    </table>
  );
  const record = match.feed.record();
  const own = match.seats.value[match.you ?? -1];
  return (
    <Result
      title={sharesScreen && winner >= 0 ? t().playerWins(nameOf(match.deal.players[winner])) : ownTitle}
      outcome={outcome}
      cheerful={match.seats.value[match.you ?? -1]?.player.status === 'cleared' && match.format.waitsForAll}
      podium={!lostTogether && !nobodyPlayed(match) && <MatchPodium match={match} />}
      streak={own && longestStreakOf(playsOf(own))}
      sum={{ label: t().allResults, content: table }}
      replay={{ record, track: boardOfSeat(record, match.you ?? Math.max(winner, 0)) }}
      footer={footer}
    >
      <Verdict match={match} />
      {match.deal.options.teams > 0 && winner >= 0 && (
        <p class="verdict">{t().teamWins(t().teamNames[match.deal.players[winner].side])}</p>
      )}
      {match.deal.options.teamTotals && <TeamTotals match={match} />}
      {children}
    </Result>
  );
}
