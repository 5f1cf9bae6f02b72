import type { Seat } from '../../protocol/messages.ts';
import type { Player } from '../../protocol/players.ts';
import { Allowance, LIMITS } from '../limits.ts';
import type { LobbyState } from '../store/rooms.ts';

/** Long enough to leave for a chat app, send the link, and come back. */
const EMPTY_ROOM_MS = 5 * 60_000;
const ABSENT_HOST_MS = 15_000;
const ABSENT_SEAT_MS = { private: 120_000, public: 60_000, quick: 10_000 };

export interface Member {
  readonly player: Player;
  readonly requests: Allowance;
  readonly chat: Allowance;
}

export type Lapse = { readonly at: number } & (
  | { readonly type: 'close' }
  | { readonly type: 'unseat' | 'pass-host'; readonly id: string }
);

/** Who is connected to a room, and what follows when somebody has not been for a while. */
export class Attendance {
  readonly members = new Map<string, Member>();
  private readonly absent = new Map<string, { since: number; member?: Member }>();
  private countedFrom: number;
  private lastLeftAt: number;

  constructor(now: number) {
    this.countedFrom = now;
    this.lastLeftAt = now;
  }

  isHere({ id, bot }: Seat): boolean {
    return bot !== null || this.members.has(id);
  }

  arrive(player: Player): void {
    // Coming in again does not start a seated player's limits afresh.
    const { requests = new Allowance(LIMITS.requestsPerMember), chat = new Allowance(LIMITS.chatPerMember) } =
      this.members.get(player.id) ?? this.absent.get(player.id)?.member ?? {};
    this.members.set(player.id, { player, requests, chat });
    this.absent.delete(player.id);
  }

  /** An absence is counted from now, so that one who dropped out of a match can still see its result. */
  forgiveAbsences(now: number): void {
    this.countedFrom = now;
  }

  depart(id: string, { seats }: LobbyState, now: number): void {
    this.absent.set(id, { since: now, member: this.members.get(id) });
    this.members.delete(id);
    this.lastLeftAt = now;
    for (const gone of this.absent.keys())
      if (!seats.some((seat) => seat.id === gone)) this.absent.delete(gone);
  }

  /** What happens next between matches, unless somebody comes or goes first. */
  nextLapse({ seats, hostId, kind }: LobbyState): Lapse | undefined {
    if (this.members.size === 0)
      return { type: 'close', at: this.lastLeftAt + (hostId === null ? 0 : EMPTY_ROOM_MS) };
    const people = seats.filter(({ bot }) => !bot);
    const heir = people.find(({ id }) => this.members.has(id));
    return people
      .filter(({ id }) => !this.members.has(id))
      .map(({ id }): Lapse => {
        const since = Math.max(this.absent.get(id)?.since ?? 0, this.countedFrom);
        if (id === hostId && heir && kind !== 'quick')
          return { type: 'pass-host', id: heir.id, at: since + ABSENT_HOST_MS };
        return { type: 'unseat', id, at: since + ABSENT_SEAT_MS[kind] };
      })
      .sort((one, other) => one.at - other.at)[0];
  }
}
