// Decides who is told what. In most rooms everyone is told everything. In a class, a pupil is told of their own
// board and of the class's progress.
import { isDeepStrictEqual } from 'node:util';
import type { MatchAction } from '../../game/match/actions.ts';
import type { RoomView, ServerMessage } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import type { RoomChange } from '../store/room-changes.ts';
import type { Visit } from './attendance.ts';
import type { LiveMatch } from './live-match.ts';
import { progressFor, progressOf } from './progress.ts';
import { type RoomParts, viewOf } from './views.ts';

const PROGRESS_EVERY_MS = 500;

/** A message with its addressee, who is one person, or with `null` everyone in the room. */
export type Letter = readonly [to: string | null, message: ServerMessage];
type Moves = NonNullable<RoomChange['moves']>;

/** Each method describes the room as it is now. The caller sends the letters once that state is stored. */
export interface Audience {
  /** When `digest` next has something to say. */
  readonly dueAt: number;
  ofRoom(): Letter[];
  /** Gives the whole match so far, or as much of it as `to` is allowed to see. */
  ofMatch(match: LiveMatch, to: string | null): Letter[];
  ofMoves(match: LiveMatch, moves: Moves): Letter[];
  /** Gives the news that is sent at intervals rather than at every move, if it is due. */
  digest(match: LiveMatch, now: number): Letter[];
}

function openAudience(room: RoomParts): Audience {
  return {
    dueAt: Number.POSITIVE_INFINITY,
    ofRoom: () => [[null, { type: 'room', room: viewOf(room) }]],
    ofMatch: (match, to) => [
      [to, { type: 'match', round: match.dealt.round, ids: match.dealt.ids, record: match.record }],
      ...match.selections.map((selection): Letter => [to, selection]),
    ],
    ofMoves: (_match, moves) => [[null, { type: 'actions', ...moves }]],
    digest: () => [],
  };
}

/** A pupil's page is sent its part of the match as if it were a whole match with one seat. */
class ClassAudience implements Audience {
  private readonly room: RoomParts;
  /** What each connection was last sent, so that one pupil's arrival does not send 59 others the same view again. */
  private readonly viewsSent = new WeakMap<Visit, RoomView>();
  private toldAt = Number.NEGATIVE_INFINITY;
  private stale = false;

  constructor(room: RoomParts) {
    this.room = room;
  }

  get dueAt(): number {
    return this.stale ? this.toldAt + PROGRESS_EVERY_MS : Number.POSITIVE_INFINITY;
  }

  private get present(): string[] {
    return [...this.room.attendance.visits.keys()];
  }

  ofRoom(): Letter[] {
    const view = viewOf(this.room);
    this.stale = true;
    return [...this.room.attendance.visits].flatMap(([id, visit]): Letter[] => {
      const own = { ...view, seats: view.seats.filter((seat) => seat.id === id), keptOut: 0 };
      const room = id === view.hostId ? view : own;
      if (isDeepStrictEqual(room, this.viewsSent.get(visit))) return [];
      this.viewsSent.set(visit, room);
      return [[id, { type: 'room', room }]];
    });
  }

  ofMatch(match: LiveMatch, to: string | null): Letter[] {
    const hearers = to === null ? this.present : [to];
    const { record, dealt } = match;
    const boards = hearers.flatMap((id): Letter[] => {
      const seat = match.seatOf(id);
      if (seat < 0) return [];
      const logs = [{ ...record.logs[0], actions: alone(match.actionsOf(seat)) }];
      const own = { ...record, players: [record.players[seat]], logs };
      return [[id, { type: 'match', round: dealt.round, ids: [id], record: own }]];
    });
    return [...this.progress(match, hearers), ...boards];
  }

  ofMoves(match: LiveMatch, { round, actions }: Moves): Letter[] {
    this.stale = true;
    // The end of the match is told at once, without waiting for the interval.
    if (match.over) this.toldAt = Number.NEGATIVE_INFINITY;
    return [...new Set(actions.map(({ seat }) => seat))].map((seat) => {
      const own = actions.filter((action) => action.seat === seat);
      const from = match.actionsOf(seat).length - own.length;
      return [match.dealt.ids[seat], { type: 'actions', round, from, actions: alone(own) }];
    });
  }

  digest(match: LiveMatch, now: number): Letter[] {
    if (now < this.dueAt) return [];
    [this.stale, this.toldAt] = [false, now];
    return this.progress(match, this.present);
  }

  private progress({ dealt, state }: LiveMatch, hearers: readonly string[]): Letter[] {
    const { hostId } = this.room.lobby;
    const whole = progressOf(dealt, state, this.room);
    return hearers.map((id) => [
      id,
      { type: 'progress', progress: id === hostId ? whole : progressFor(id, whole) },
    ]);
  }
}

function alone(actions: readonly MatchAction[]): MatchAction[] {
  return actions.map((action) => ({ ...action, seat: 0 }));
}

export function audienceOf(room: RoomParts): Audience {
  return policyOf(room.lobby).showsOthers ? openAudience(room) : new ClassAudience(room);
}
