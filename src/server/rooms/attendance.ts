import type { Person } from '../../formats/players.ts';
import { formatOf } from '../../game/match/formats.ts';
import type { LobbySeat } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { LIMITS, RateLimit } from '../limits.ts';
import type { LobbyState } from '../store/rooms.ts';

const ABSENT_HOST_MS = 15_000;

/** One person's stay in a room, from connecting to disconnecting. */
export interface Visit {
  readonly person: Person;
  readonly requests: RateLimit;
  readonly chat: RateLimit;
}

export type Timeout = { readonly at: number } & (
  | { readonly type: 'close' }
  | { readonly type: 'unseat' | 'pass-host'; readonly id: string }
);

/** Knows who is connected to a room, and what is due when somebody has been away for a while. */
export class Attendance {
  readonly visits = new Map<string, Visit>();
  private readonly absent = new Map<string, { since: number; visit?: Visit }>();
  private countedFrom: number;
  private readonly emptyMs: number;
  /** When the room closes, if nobody is in it by then. */
  private closesAt: number;

  constructor(lobby: LobbyState, now: number) {
    this.emptyMs = policyOf(lobby).emptyMs;
    this.countedFrom = now;
    this.closesAt = now + this.emptyMs;
  }

  isHere({ id, bot }: LobbySeat): boolean {
    return bot !== null || this.visits.has(id);
  }

  /** The people who are connected and neither have a seat nor teach the class. */
  watchers({ seats, hostId }: LobbyState): Person[] {
    return [...this.visits.values()]
      .map(({ person }) => person)
      .filter(({ id }) => id !== hostId && !seats.some((seat) => seat.id === id));
  }

  arrive(person: Person): void {
    // Someone who reconnects keeps their rate limits, or reconnecting would be a way round them.
    const { requests = new RateLimit(LIMITS.requestsPerVisit), chat = new RateLimit(LIMITS.chatPerVisit) } =
      this.visits.get(person.id) ?? this.absent.get(person.id)?.visit ?? {};
    this.visits.set(person.id, { person, requests, chat });
    this.absent.delete(person.id);
  }

  /** Called when a match ends, so that a player who dropped out of it has time to come back and see the result. */
  countAbsencesFrom(now: number): void {
    this.countedFrom = now;
  }

  depart(id: string, { seats, hostId }: LobbyState, now: number, forGood = false): void {
    this.absent.set(id, { since: now, visit: this.visits.get(id) });
    this.visits.delete(id);
    this.closesAt = now + (forGood && hostId === null ? 0 : this.emptyMs);
    for (const gone of this.absent.keys())
      if (gone !== hostId && !seats.some((seat) => seat.id === gone)) this.absent.delete(gone);
  }

  /** What happens next, unless somebody comes or goes first. */
  nextTimeout(lobby: LobbyState, playing: boolean): Timeout | undefined {
    // During a match nobody loses their seat. But a match that only the host can end needs a host who is there.
    if (playing) return formatOf(lobby.options).waitsForAll ? this.passingOfHost(lobby) : undefined;
    if (this.visits.size === 0) return { type: 'close', at: this.closesAt };
    const passing = this.passingOfHost(lobby);
    const { absentSeatMs } = policyOf(lobby);
    const unseatings = lobby.seats
      .filter((seat) => !this.isHere(seat))
      .map(({ id }): Timeout => ({ type: 'unseat', id, at: this.awaySince(id) + absentSeatMs }));
    return [...(passing ? [passing] : []), ...unseatings].sort((one, other) => one.at - other.at)[0];
  }

  private passingOfHost(lobby: LobbyState): Timeout | undefined {
    const { seats, hostId } = lobby;
    const { managedByHost, hostPlays } = policyOf(lobby);
    if (!managedByHost || !hostPlays || hostId === null || this.visits.has(hostId)) return undefined;
    const heir = seats.find(({ id }) => this.visits.has(id));
    return heir && { type: 'pass-host', id: heir.id, at: this.awaySince(hostId) + ABSENT_HOST_MS };
  }

  private awaySince(id: string): number {
    return Math.max(this.absent.get(id)?.since ?? 0, this.countedFrom);
  }
}
