import type { ServerMessage } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import type { RatedPlayers } from '../store/matches.ts';
import type { RoomChange } from '../store/room-changes.ts';
import type { RoomState } from '../store/rooms.ts';
import { type Audience, audienceOf, type Letter } from './audience.ts';
import type { RoomEnvironment } from './environment.ts';
import type { LiveMatch } from './live-match.ts';
import { listingOf, type RoomParts } from './views.ts';

const CLOCK_EVERY_MS = 800;
/** The stored clock is ahead of any time that a page has shown, so that a restart never turns it back. */
const CLOCK_AHEAD_MS = 1000;

interface PublishedRoom extends RoomParts {
  readonly match: LiveMatch | null;
  readonly storeDown: boolean;
}

/** Stores what happens in a room, and only then tells the people in it, so that a crash takes nothing back. */
export class Publisher {
  private readonly room: PublishedRoom;
  private readonly env: RoomEnvironment;
  private readonly audience: Audience;
  private ratings: ServerMessage | null = null;
  /** The round and the time on its clock when that was last stored. */
  private clockStored = { round: 0, at: 0 };

  constructor(room: PublishedRoom, env: RoomEnvironment) {
    this.room = room;
    this.env = env;
    this.audience = audienceOf(room);
  }

  /** When `publishWhatIsDue` next has something to do. */
  get dueAt(): number {
    return this.room.match ? Math.min(this.audience.dueAt, this.clockDueAt) : Number.POSITIVE_INFINITY;
  }

  /**
   * Most matches go on from their last action after a restart. A class compares the times of pupils who started
   * at different moments, so its clock is stored even while nobody moves.
   */
  private get clockDueAt(): number {
    const { match, playing, lobby } = this.room;
    if (!match || !playing || !policyOf(lobby).latecomers) return Number.POSITIVE_INFINITY;
    const { round, at } = this.clockStored;
    return match.clock.timeOf(round === match.dealt.round ? at + CLOCK_EVERY_MS : 0);
  }

  /** `onRated` is called if the result has changed the players' ratings. */
  publish(
    { moves, result }: Pick<RoomChange, 'moves' | 'result'>,
    withLobby: boolean,
    onRated?: (byPlayer: RatedPlayers) => void,
  ): void {
    const { code, lobby, match } = this.room;
    const ofMoves = moves && match ? this.audience.ofMoves(match, moves) : [];
    const letters = withLobby ? [...this.audience.ofRoom(), ...ofMoves] : ofMoves;
    const state = (): RoomState => ({ version: 1, lobby: { ...lobby }, match: match?.dealt ?? null });
    const room = withLobby ? { state: state(), listing: listingOf(this.room) } : undefined;
    this.env.store({ code, moves, result, room }, (byPlayer) => {
      if (moves && result?.rated) {
        this.ratings = { type: 'ratings', round: moves.round, byPlayer };
        this.env.send(null, this.ratings);
      }
      this.deliver(letters);
      if (result?.rated) onRated?.(byPlayer);
    });
  }

  /** Stores and sends what goes out at intervals, which is a class's clock and its progress. */
  publishWhatIsDue(): void {
    const { code, match } = this.room;
    if (!match) return;
    const now = this.env.now();
    if (now >= this.clockDueAt) {
      const [{ round }, { at }] = [match.dealt, match.clock.read(now)];
      this.clockStored = { round, at };
      this.env.store({ code, clock: { round, at: at + CLOCK_AHEAD_MS } }, () => {});
    }
    const letters = this.audience.digest(match, now);
    if (letters.length > 0) this.afterStored(() => this.deliver(letters));
  }

  /** Sends the whole match so far, to one person or with `null` to everyone. */
  sendMatch(to: string | null): void {
    const { match } = this.room;
    const letters = match ? this.audience.ofMatch(match, to) : [];
    this.afterStored(() => {
      this.deliver(letters);
      if (this.ratings) this.env.send(to, this.ratings);
      this.sendStatus(to);
    });
  }

  sendStatus(to: string | null): void {
    const clock = this.room.match?.clock.read(this.env.now()) ?? { at: 0, startsIn: null };
    this.env.send(to, { type: 'status', clock, storeDown: this.room.storeDown });
  }

  afterStored(then: () => void): void {
    this.env.store(null, then);
  }

  private deliver(letters: readonly Letter[]): void {
    for (const [to, message] of letters) this.env.send(to, message);
  }
}
