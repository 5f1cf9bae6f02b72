import { isPlayable, readBoard } from '../dealing.ts';
import { deckLevels, deckRulesOf } from '../deck/levels.ts';
import { type Play, startPlay } from '../play.ts';
import { lastActionAt, type RecordFault, replay, trusted, type Watcher } from '../record.ts';
import { replaced, type Step } from '../step.ts';
import type { MatchAction, MatchOptions, MatchRecord, Player } from './actions.ts';
import { rulesOf } from './deal.ts';
import { formatOf } from './formats.ts';
import { ITEM_KINDS } from './items.ts';
import { hintLeftOn, ownPartOf, type PlayerState, type Seat, startPlayer, timeOutAt } from './seat.ts';
import { compareSeats, isDecided, type Standing, standingsOf } from './standings.ts';
import { type SeatEvent, stepSeat } from './step-seat.ts';

/** The state of a match: its boards, and its players, each of whom plays on one of them. */
export interface Match {
  readonly plays: readonly Play[];
  /** The boards as dealt: one, or a deck's in their order. */
  readonly deals: readonly Play[];
  /** By seat. */
  readonly players: readonly PlayerState[];
  /** The time of the last action. */
  readonly now: number;
  /** How many actions there have been. */
  readonly length: number;
  /** By seat, once the match is over. */
  readonly standings: readonly Standing[] | null;
}

export type MatchEvent = SeatEvent & { readonly seat: number };

export function withActions(record: MatchRecord, actions: readonly MatchAction[]): MatchRecord {
  return { ...record, logs: [{ ...record.logs[0], actions, elapsed: lastActionAt(actions) }] };
}

export function seatAt({ players, plays }: Pick<Match, 'players' | 'plays'>, seat: number): Seat {
  const player = players[seat];
  const play = plays[player.board];
  return { player, play: player.own ? { ...play, ...player.own } : play };
}

export function seatsOf(match: Pick<Match, 'players' | 'plays'>): Seat[] {
  return match.players.map((_, seat) => seatAt(match, seat));
}

/** Which of a record's boards a seat played on. */
export function boardOfSeat({ options }: Pick<MatchRecord, 'options'>, seat: number): number {
  return formatOf(options).sharedBoard ? 0 : seat;
}

/** Brings one player up to date after anybody's move on a shared board. `isOwn` says that the move was theirs. */
function afterSharedMove(player: PlayerState, isOwn: boolean, play: Play, shuffled: boolean): PlayerState {
  const { own, status, format, deadline } = player;
  return {
    ...player,
    own: own && (isOwn ? ownPartOf(play) : { ...own, hint: shuffled ? null : hintLeftOn(play, own.hint) }),
    status: status === 'in' && play.tilesLeft === 0 ? 'cleared' : status,
    deadline: format.clock === 'board' ? play.deadline : deadline,
  };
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
  let players = replaced(match.players, seat, seq === undefined ? player : { ...player, seq });
  const plays = replaced(match.plays, player.board, play);
  const events = step.events.map((event): MatchEvent => ({ seat, ...event }));
  if (player.format.sharedBoard) {
    const shuffled = events.some(({ type }) => type === 'shuffled');
    players = players.map((each, index) => afterSharedMove(each, index === seat, play, shuffled));
    if (player.own) plays[0] = events.length > 0 ? { ...play, hint: null } : match.plays[0];
  }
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
  const seats = players.some(({ status }) => status !== 'in') && seatsOf({ players, plays });
  const standings = seats && isDecided(seats) ? standingsOf(seats) : null;
  return {
    state: { plays, deals: match.deals, players, now: at, length: match.length + 1, standings },
    events,
  };
}

/** Seats one more player, who starts on the deal or on their head start. */
export function withPlayer(match: Match, options: MatchOptions, player: Player): Match {
  const { deals } = match;
  const own = player.start ? [startPlay(readBoard(player.start), deals[0].rules)] : deals;
  const plays = formatOf(options).sharedBoard ? [deals[0]] : [...match.plays, own[0]];
  return {
    ...match,
    plays,
    players: [...match.players, startPlayer(player, options, plays.length - 1, own)],
  };
}

function startMatch({ options, players, logs, deck, laterBoards = [] }: MatchRecord): Match | 'bad-deal' {
  const levels = deck && deckLevels(deck);
  const deals = [logs[0], ...laterBoards].map((board, index) =>
    startPlay(readBoard(board), { ...rulesOf(options, board), ...deckRulesOf(levels?.[index]) }),
  );
  const empty: Match = { plays: [], deals, players: [], now: 0, length: 0, standings: null };
  const match = players.reduce((seated, player) => withPlayer(seated, options, player), empty);
  const boards = [...new Set([...deals, ...match.plays])];
  return boards.every(({ board }) => isPlayable(board, options.items ? ITEM_KINDS : [])) ? match : 'bad-deal';
}

export function replayMatch(record: MatchRecord, watch?: Watcher<Match, MatchEvent>): Match | RecordFault {
  return replay(record.logs, { begin: () => startMatch(record), step: stepMatch }, watch);
}

export function resumeMatch(record: MatchRecord): Match {
  return trusted(replayMatch(record));
}
