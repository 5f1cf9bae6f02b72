import { Clock } from '../../game/clock.ts';
import type { MatchMove, SentMove } from '../../game/match/actions.ts';
import { Follower, type News } from '../../game/match/follower.ts';
import type { TileId } from '../../game/tiles.ts';
import type {
  ClassProgress,
  ClientMessage,
  Rated,
  RoomView,
  ServerMessage,
} from '../../protocol/messages.ts';

const RESEND_MS = 700;

export interface Unconfirmed {
  readonly round: number;
  readonly moves: readonly SentMove[];
}

/** What a page knows of its room, and the moves that it has yet to get confirmed. It has no socket, timer or screen. */
export class RoomClient {
  view: RoomView | null = null;
  follower: Follower | null = null;
  round = 0;
  /** The match's players, by seat. */
  ids: readonly string[] = [];
  ratings: Readonly<Record<string, Rated>> = {};
  /** How far the pupils have come, if the room is a class. */
  progress: ClassProgress | null = null;
  /** On a shared board, the tile that each seat has selected, or 0 for none. */
  selections: Readonly<Record<number, TileId>> = {};
  /** The tile that this player has selected. The next tick tells the others. */
  selected: TileId = 0;
  storeDown = false;
  /** While the connection is lost, the match's time when the server was last heard from. */
  lostAt: number | null = null;
  readonly clock = new Clock();
  private readonly playerId: string;
  private readonly send: (message: ClientMessage) => void;
  private readonly onNews: (news: News) => void;
  private readonly inherited?: Unconfirmed;
  private sentAt = 0;
  private selectionSent: TileId | null = null;

  /** `inherited` are the moves that were still unconfirmed when the page was reloaded. */
  constructor(
    playerId: string,
    send: RoomClient['send'],
    onNews: RoomClient['onNews'],
    inherited?: Unconfirmed,
  ) {
    this.playerId = playerId;
    this.send = send;
    this.onNews = onNews;
    this.inherited = inherited;
  }

  get unconfirmed(): Unconfirmed | undefined {
    return this.follower ? { round: this.round, moves: this.follower.unconfirmed } : this.inherited;
  }

  receive(message: ServerMessage, now: number): void {
    if (message.type === 'room') {
      this.view = message.room;
    } else if (message.type === 'status') {
      this.clock.set(message.clock, now);
      this.storeDown = message.storeDown;
    } else if (message.type === 'ratings' && message.round === this.round) {
      this.ratings = message.byPlayer;
    } else if (message.type === 'progress') {
      this.progress = message.progress;
    } else if (message.type === 'selected' && message.round === this.round) {
      this.selections = { ...this.selections, [message.seat]: message.tile };
    } else if (message.type === 'match') {
      this.load(message, now);
    } else if (message.type === 'actions' && message.round === this.round) {
      const news = this.follower?.receive(message.from, message.actions);
      if (news) this.onNews(news);
      else this.send({ type: 'resync' });
    }
  }

  /** Shows a move and sends it. Gives `false` if the move cannot be made now. */
  play(move: MatchMove, now: number): boolean {
    const { at, startsIn } = this.clock.read(now);
    const { follower } = this;
    const events = startsIn === 0 && follower?.play(move, at);
    if (!events) return false;
    // A miss is sent with the next message, so that a child who taps wildly does not flood the server.
    if (move.type !== 'miss') this.sendMoves(now);
    this.onNews({ events: events.map((event) => ({ seat: follower?.seat ?? 0, ...event })), undone: [] });
    return true;
  }

  /** Call this often. It lands the attacks that are due, and sends again the moves that have had no answer. */
  tick(now: number): void {
    const { at, startsIn } = this.clock.read(now);
    if (startsIn !== 0) return;
    const landing = this.follower?.dueLanding(at);
    if (landing) this.play(landing, now);
    if (now >= this.sentAt + RESEND_MS) this.sendMoves(now);
    if (this.selected === this.selectionSent || !this.follower?.mine?.player.format.sharedBoard) return;
    this.selectionSent = this.selected;
    this.send({ type: 'select', round: this.round, tile: this.selected });
  }

  private load({ round, record, ids }: Extract<ServerMessage, { type: 'match' }>, now: number): void {
    const { unconfirmed } = this;
    const seat = ids.indexOf(this.playerId);
    if (round !== this.round) {
      this.ratings = {};
      this.clock.set({ at: record.logs[0].elapsed, startsIn: null }, now);
    }
    this.follower = new Follower(
      record,
      seat < 0 ? null : seat,
      unconfirmed?.round === round ? unconfirmed.moves : [],
    );
    this.selections = {};
    this.selectionSent = null;
    this.round = round;
    this.ids = ids;
    this.sendMoves(now);
    this.onNews({ events: [], undone: this.follower.undoneAtStart });
  }

  private sendMoves(now: number): void {
    const moves = this.follower?.unconfirmed ?? [];
    if (moves.length === 0) return;
    this.sentAt = now;
    this.send({ type: 'moves', round: this.round, moves });
  }
}
