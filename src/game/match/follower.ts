import type { Pair } from '../tiles.ts';
import type { MatchAction, MatchMove, MatchRecord, SentMove } from './actions.ts';
import { WARNING_MS } from './items.ts';
import { type Match, type MatchEvent, resumeMatch, seatAt, stepMatch, withActions } from './match.ts';
import { canShuffle, type Seat } from './seat.ts';
import { pairsAddedBy, type SeatEvent, stepSeat } from './step-seat.ts';

/** A page stops taking moves when this many are unconfirmed, so that they always fit one message. */
export const MAX_PENDING = 60;

/** The page puts these into words, which it could not take back. So they are told only once the server confirms them. */
const TOLD_WHEN_CONFIRMED: readonly SeatEvent['type'][] = ['parried', 'blocked', 'earned', 'overflowed'];

export interface News {
  /** What has happened, except what the page has already shown of the player's own moves. */
  readonly events: readonly MatchEvent[];
  /** Pairs that were shown as taken but did not count, because a rival was first or the connection stalled. */
  readonly undone: readonly Pair[];
}

/** A page's part in a match: what the server has confirmed, with the player's own moves laid on top. */
export class Follower {
  confirmed: Match;
  /** The player's board as they see it; for a watcher, `null`. */
  mine: Seat | null = null;
  /**
   * True after a move, such as a shuffle, whose result only the server knows. No other move can follow until it
   * answers.
   */
  waiting = false;
  readonly seat: number | null;
  /** The pairs that an earlier page or connection left unconfirmed, and that have turned out not to count. */
  readonly undoneAtStart: readonly Pair[];
  private readonly opening: MatchRecord;
  private readonly actions: MatchAction[];
  private pending: { move: SentMove; at: number; shown: boolean }[];
  private lastSeq: number;
  private readonly attackSeenAt = new Map<number, number>();

  /** `unconfirmed` are the moves that an earlier connection or page made and the server had not confirmed. */
  constructor(record: MatchRecord, seat: number | null, unconfirmed: readonly SentMove[] = []) {
    const match = resumeMatch(record);
    this.confirmed = match;
    this.seat = seat;
    this.opening = record;
    this.actions = [...record.logs[0].actions];
    this.pending = unconfirmed.map((move) => ({ move, at: match.now, shown: true }));
    this.lastSeq = unconfirmed.at(-1)?.seq ?? 0;
    this.undoneAtStart = this.rebase();
  }

  get record(): MatchRecord {
    return withActions(this.opening, this.actions.slice());
  }

  get unconfirmed(): SentMove[] {
    return this.pending.map(({ move }) => move);
  }

  /** Shows a move at once. Returns the events that can be shown with it, or `null` if it cannot be made now. */
  play(asked: MatchMove, at: number): readonly SeatEvent[] | null {
    const { mine } = this;
    if (!mine || this.waiting || this.confirmed.standings || this.pending.length >= MAX_PENDING) return null;
    if (asked.type === 'take' && at < mine.player.frozenUntil) return null;
    const move =
      asked.type === 'take' && this.opening.options.items
        ? { ...asked, warnings: this.warningsAt(at) }
        : asked;
    const events = this.predict(mine, move, at);
    if (!events) return null;
    this.lastSeq = Math.max(this.lastSeq, mine.player.seq) + 1;
    this.pending.push({ move: { ...move, seq: this.lastSeq }, at, shown: !this.waiting });
    return events.filter(({ type }) => !TOLD_WHEN_CONFIRMED.includes(type));
  }

  /** Takes the server's actions from number `from` on. `null` means a gap: ask for the whole match again. */
  receive(from: number, actions: readonly MatchAction[]): News | null {
    if (from > this.confirmed.length) return null;
    const events: MatchEvent[] = [];
    for (const action of actions.slice(this.confirmed.length - from)) {
      const step = stepMatch(this.confirmed, action);
      if ('refused' in step) return null;
      this.confirmed = step.state;
      this.actions.push(action);
      const shown =
        action.seat === this.seat && this.pending.some((own) => own.shown && own.move.seq === action.seq);
      const isNew = ({ seat, type }: MatchEvent): boolean =>
        !shown || seat !== this.seat || TOLD_WHEN_CONFIRMED.includes(type);
      events.push(...step.events.filter(isNew));
    }
    return { events, undone: this.rebase() };
  }

  /**
   * The time at which an attack lands. Its warning runs from when this page first saw it, so that lag cannot
   * shorten it.
   */
  private landsAt(attack: number, now: number): number {
    const seenAt = this.attackSeenAt.get(attack) ?? now;
    this.attackSeenAt.set(attack, seenAt);
    return seenAt + WARNING_MS;
  }

  /** The attacks whose warning is still running on this page. */
  private warningsAt(now: number): number[] {
    return this.mine?.player.incoming.flatMap(({ id }) => (now < this.landsAt(id, now) ? id : [])) ?? [];
  }

  /** The move that lands an attack whose warning has run out, if there is one. */
  dueLanding(now: number): MatchMove | null {
    const [due] = this.mine?.player.incoming.filter(({ id }) => this.landsAt(id, now) <= now) ?? [];
    return due ? { type: 'land', attack: due.id } : null;
  }

  private predict(seat: Seat, move: MatchMove, at: number): readonly SeatEvent[] | null {
    // A shuffle and an obstacle are random, so only the server can say what the board looks like after them.
    if (move.type === 'shuffle' || (move.type === 'land' && pairsAddedBy(seat, move.attack) > 0)) {
      this.waiting = move.type === 'land' || canShuffle(seat, move.item);
      return this.waiting ? [] : null;
    }
    // If a freeze lands while a pair is on its way to the server, the pair waits for the thaw and is not lost.
    const when = Math.max(
      at,
      this.confirmed.now,
      seat.play.now,
      move.type === 'take' ? seat.player.frozenUntil : 0,
    );
    const step = stepSeat(seat, {
      ...(move.type === 'land' ? { ...move, added: [] } : move),
      seat: 0,
      at: when,
    });
    if ('refused' in step) return null;
    this.mine = step.state;
    return step.events;
  }

  /** Lays the pending moves over the confirmed state again, and gives the pairs that were lost by it. */
  private rebase(): Pair[] {
    if (this.seat === null) return [];
    const confirmed = seatAt(this.confirmed, this.seat);
    const over = this.confirmed.standings !== null;
    const unanswered = this.pending.filter(({ move }) => !this.isConfirmed(move, confirmed));
    this.mine = confirmed;
    this.waiting = false;
    this.pending = unanswered.filter(
      ({ move, at }) =>
        !over &&
        move.seq > confirmed.player.seq &&
        !this.waiting &&
        this.predict(this.mine ?? confirmed, move, at),
    );
    // The result shows that the race is over, so pairs that came too late for it need no notice.
    if (over && !confirmed.player.format.sharedBoard) return [];
    return unanswered.flatMap((own) =>
      own.move.type === 'take' && !this.pending.includes(own) ? [own.move.tiles] : [],
    );
  }

  /** On a shared board the server may have passed over a move, and taken a later one. */
  private isConfirmed({ seq }: SentMove, { player }: Seat): boolean {
    if (seq > player.seq) return false;
    return (
      !player.format.sharedBoard || this.actions.some((each) => each.seat === this.seat && each.seq === seq)
    );
  }
}
