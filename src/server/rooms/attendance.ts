import type { Person } from '../../formats/players.ts';
import type { LobbySeat } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { LIMITS, RateLimit } from '../limits.ts';
import type { LobbyState } from '../store/rooms.ts';

const ABSENT_HOST_MS = 15_000;

export interface Visit {
  readonly player: Person;
  readonly requests: RateLimit;
  readonly chat: RateLimit;
}

export type Timeout = { readonly at: number } & (
  | { readonly type: 'close' }
  | { readonly type: 'unseat' | 'pass-host'; readonly id: string }
);

/** Who is connected to a room, and what follows when somebody has not been for a while. */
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

  arrive(player: Person): void {
    // Coming in again does not start a seated player's limits afresh.
    const { requests = new RateLimit(LIMITS.requestsPerMember), chat = new RateLimit(LIMITS.chatPerMember) } =
      this.visits.get(player.id) ?? this.absent.get(player.id)?.visit ?? {};
    this.visits.set(player.id, { player, requests, chat });
    this.absent.delete(player.id);
  }

  /** An absence is counted from now, so that one who dropped out of a match can still see its result. */
  forgiveAbsences(now: number): void {
    this.countedFrom = now;
  }

  depart(id: string, { seats, hostId }: LobbyState, now: number, forGood = false): void {
    this.absent.set(id, { since: now, visit: this.visits.get(id) });
    this.visits.delete(id);
    this.closesAt = now + (forGood && hostId === null ? 0 : this.emptyMs);
    for (const gone of this.absent.keys())
      if (gone !== hostId && !seats.some((seat) => seat.id === gone)) this.absent.delete(gone);
  }

  /** What happens next between matches, unless somebody comes or goes first. */
  nextTimeout(lobby: LobbyState): Timeout | undefined {
    const { seats, hostId } = lobby;
    const { managedByHost, absentSeatMs } = policyOf(lobby);
    if (this.visits.size === 0) return { type: 'close', at: this.closesAt };
    const people = seats.filter(({ bot }) => !bot);
    const heir = people.find(({ id }) => this.visits.has(id));
    return people
      .filter(({ id }) => !this.visits.has(id))
      .map(({ id }): Timeout => {
        const since = Math.max(this.absent.get(id)?.since ?? 0, this.countedFrom);
        if (id === hostId && heir && managedByHost)
          return { type: 'pass-host', id: heir.id, at: since + ABSENT_HOST_MS };
        return { type: 'unseat', id, at: since + absentSeatMs };
      })
      .sort((one, other) => one.at - other.at)[0];
  }
}
