import { type Level, UNLIMITED } from '../../content/level.ts';
import { chooseShape, layoutOf } from '../../content/shapes.ts';
import { SIZES } from '../../content/sizes.ts';
import { dealLevel, isPlayable, readBoard } from '../dealing.ts';
import { type Play, startPlay } from '../play.ts';
import { newLog, RECORD_VERSION, type RecordFault, replay, trusted, type Watcher } from '../record.ts';
import { replaced, type Step } from '../step.ts';
import type { Entrant, MatchAction, MatchOptions, MatchRecord } from './actions.ts';
import { ITEM_KINDS } from './items.ts';
import { type MatchPlayer, type Seat, type SeatEvent, startPlayer, stepSeat, timeOutAt } from './seat.ts';
import { compareSeats, isDecided, type Standing, standingsOf } from './standings.ts';

/** Boards, and players who are each given one of them. */
export interface Match {
  readonly plays: readonly Play[];
  /** By seat. */
  readonly players: readonly MatchPlayer[];
  /** The time of the last action. */
  readonly now: number;
  /** How many actions there have been. */
  readonly length: number;
  /** By seat, once the match is over. */
  readonly standings: readonly Standing[] | null;
}

export type MatchEvent = SeatEvent & { readonly seat: number };

function levelOf({ shape, size, gravity, items }: MatchOptions): Level {
  const deal = layoutOf(
    shape === 'random' ? 'rectangle' : shape,
    SIZES[size],
    false,
    items ? ITEM_KINDS : [],
  );
  return { deal, gravity: [gravity], timeMs: UNLIMITED, hints: 2, shuffles: 2, undo: false, rescue: 'free' };
}

/** The record of a match that is about to begin. */
export function dealMatch(chosen: MatchOptions, players: readonly Entrant[], seed: string): MatchRecord {
  const shape = chooseShape(chosen.shape, seed);
  const options = { ...chosen, shape, gravity: shape === 'rectangle' ? chosen.gravity : 'none' } as const;
  const logs = [newLog(dealLevel(levelOf(options), seed))];
  return { version: RECORD_VERSION, mode: 'match', options, players, logs };
}

export function withActions(record: MatchRecord, actions: readonly MatchAction[]): MatchRecord {
  return { ...record, logs: [{ ...record.logs[0], actions, elapsed: actions.at(-1)?.at ?? 0 }] };
}

export function seatAt({ players, plays }: Pick<Match, 'players' | 'plays'>, seat: number): Seat {
  return { player: players[seat], play: plays[players[seat].board] };
}

/** The opponents still in, the leader first. */
export function opponentsOf(match: Match, seat: number): number[] {
  const { players } = match;
  return [...players.keys()]
    .filter((other) => players[other].side !== players[seat].side && players[other].status === 'in')
    .sort((one, other) => compareSeats(seatAt(match, one), seatAt(match, other)));
}

export function stepMatch(match: Match, action: MatchAction): Step<Match, MatchEvent> {
  const { seat, at, seq } = action;
  if (match.standings) return { refused: 'over' };
  if (!match.players[seat]) return { refused: 'not-allowed' };
  const skipsTimeOut = match.players.some((player) => player.status === 'in' && timeOutAt(player) < at);
  if (at < match.now || skipsTimeOut) return { refused: 'out-of-order' };
  if (seq !== undefined && seq <= match.players[seat].seq) return { refused: 'out-of-order' };
  const step = stepSeat(seatAt(match, seat), action);
  if ('refused' in step) return step;

  const { player, play } = step.state;
  const players = replaced(match.players, seat, seq === undefined ? player : { ...player, seq });
  const plays = replaced(match.plays, player.board, play);
  const events = step.events.map((event): MatchEvent => ({ seat, ...event }));
  if (action.type === 'attack') {
    const { item, target } = action;
    if (!players[target] || players[target].side === player.side) return { refused: 'not-allowed' };
    // An attack on someone who is out is spent, and does nothing.
    if (players[target].status === 'in') {
      const incoming = [...players[target].incoming, { id: match.length, item, from: seat, at, pairs: 0 }];
      players[target] = { ...players[target], incoming };
      events.push({ seat: target, type: 'threatened', item, from: seat });
    }
  }
  const seats =
    players.some(({ status }) => status !== 'in') &&
    players.map((_, each) => seatAt({ players, plays }, each));
  const standings = seats && isDecided(seats) ? standingsOf(seats) : null;
  return { state: { plays, players, now: at, length: match.length + 1, standings }, events };
}

function startMatch({ options, players, logs }: MatchRecord): Match | 'bad-deal' {
  const play = startPlay(readBoard(logs[0]), levelOf(options));
  if (!isPlayable(play.board, options.items ? ITEM_KINDS : [])) return 'bad-deal';
  const seated = players.map(({ side }, seat) => startPlayer(seat, side));
  return { plays: players.map(() => play), players: seated, now: 0, length: 0, standings: null };
}

export function replayMatch(record: MatchRecord, watch?: Watcher<Match, MatchEvent>): Match | RecordFault {
  return replay(record.logs, { begin: () => startMatch(record), step: stepMatch }, watch);
}

export function resumeMatch(record: MatchRecord): Match {
  return trusted(replayMatch(record));
}
