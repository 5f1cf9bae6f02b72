import { batch, type Signal, signal } from '@preact/signals';
import type { Stay } from '../../formats/local-data.ts';
import { unconfirmedSchema } from '../../formats/match-record.ts';
import type { Clock } from '../../game/clock.ts';
import type { News } from '../../game/match/follower.ts';
import type {
  ClassProgress,
  ClientMessage,
  RoomView,
  SeatView,
  ServerMessage,
} from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { tellOfLostPairs, tellOfMatch } from '../match/commentary.tsx';
import { readStored, removeStored, writeStored } from '../storage/store.ts';
import { warn } from '../ui/notices.tsx';
import { ChatLog } from './chat-log.ts';
import { tellOfChat } from './chat-news.tsx';
import { Connection } from './connection.ts';
import { OnlineMatch } from './online-match.ts';
import { PeopleMet } from './people-met.ts';
import { RoomClient } from './room-client.ts';
import { forgetStay, leaveRoom, noteStay, stayIn } from './stay.ts';
import { t } from './words.ts';

const RENEW_STAY_MS = 60_000;
const TICK_MS = 100;
const UNCONFIRMED_KEY = 'unconfirmed';

/** One room as this tab has joined it. It passes messages between the connection, the rules and the screens. */
export class JoinedRoom {
  readonly code: string;
  readonly playerId: string;
  readonly connection: Connection;
  readonly chat = new ChatLog();
  readonly people = new PeopleMet();
  readonly view = signal<RoomView | null>(null);
  /** The match on the screen, from its countdown until its results are put away. */
  readonly match = signal<OnlineMatch | null>(null);
  readonly progress = signal<ClassProgress | null>(null);
  /** The last match whose result was put away. */
  readonly closedRound: Signal<number>;
  readonly storeDown = signal(false);
  private readonly client: RoomClient;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly listening = new AbortController();
  private noted?: Pick<Stay, 'as' | 'date'>;

  constructor(code: string, playerId: string) {
    this.playerId = playerId;
    if (stayIn(code)?.as === 'leaving') forgetStay(code);
    this.closedRound = signal(stayIn(code)?.closedRound ?? 0);
    const watch = stayIn(code)?.as === 'watching';
    this.connection = new Connection(code, (message) => batch(() => this.receive(message)), watch);
    const left = readStored(UNCONFIRMED_KEY, unconfirmedSchema);
    const send = (message: ClientMessage): void => this.send(message);
    this.code = code;
    this.client = new RoomClient(
      playerId,
      send,
      (news) => this.show(news),
      left?.code === code ? left : undefined,
    );
    addEventListener('pagehide', () => this.keepUnconfirmed(), this.listening);
  }

  /** Whether the server still has this player in a match. The page may already show their board as cleared. */
  get playing(): boolean {
    const { over, seat, feed } = this.match.value ?? {};
    return !over && feed?.confirmed().players[seat ?? -1]?.status === 'in';
  }

  get seat(): SeatView | undefined {
    return this.view.value?.seats.find(({ id }) => id === this.playerId);
  }

  /** Whether this player is the host of a room in which the host chooses the options. */
  get manages(): boolean {
    const room = this.view.value;
    return room?.hostId === this.playerId && policyOf(room).managedByHost;
  }

  /** Whether this player is a host who does not play, as a class's teacher is. */
  get leads(): boolean {
    const room = this.view.value;
    return room?.hostId === this.playerId && !policyOf(room).hostPlays;
  }

  get clock(): Clock {
    return this.client.clock;
  }

  /** Whether this player has been in this room before, perhaps on a page that has since been reloaded. */
  get wasIn(): boolean {
    return stayIn(this.code) !== undefined;
  }

  send(message: ClientMessage): void {
    this.connection.send(message);
  }

  /** Leaves the room. A player in a match and a class's teacher only disconnect, so that they can come back. */
  end(): void {
    const { code, connection } = this;
    const state = connection.state.value;
    // If the room has not answered yet, the stay that was stored before the reload says whether a match is on.
    const keepsSeat = this.client.follower ? this.playing : stayIn(code)?.as === 'playing' || this.leads;
    if (this.leads) noteStay(code, {});
    if (typeof state === 'object' && state.ended !== 'replaced') forgetStay(code);
    if (typeof state === 'object' || keepsSeat) connection.close();
    else leaveRoom(code, connection);
    this.keepUnconfirmed();
    this.putMatchAway();
    this.listening.abort();
    clearInterval(this.timer);
  }

  closeResults(closedRound: number): void {
    this.closedRound.value = closedRound;
    if (this.wasIn) noteStay(this.code, { closedRound });
  }

  putMatchAway(): void {
    if (this.match.value?.over) this.closeResults(this.match.value.round);
    this.match.value?.session.stop();
    this.match.value = null;
  }

  /** Stores the moves that the server has not confirmed, so that the next page in this room can send them again. */
  private keepUnconfirmed(): void {
    const { code, client } = this;
    if (client.unconfirmed?.moves.length)
      writeStored(UNCONFIRMED_KEY, { version: 1, code, ...client.unconfirmed });
    else if (readStored(UNCONFIRMED_KEY, unconfirmedSchema)?.code === code) removeStored(UNCONFIRMED_KEY);
  }

  private show(news: News): void {
    const match = this.match.value;
    if (match?.round !== this.client.round) return;
    tellOfLostPairs(match, news);
    match.show(news.events);
    for (const event of news.events) tellOfMatch(match, event);
  }

  private receive(message: ServerMessage): void {
    const { client } = this;
    const lastRound = client.round;
    client.receive(message, performance.now());
    this.view.value = client.view;
    this.storeDown.value = client.storeDown;
    this.progress.value = client.progress;
    this.people.receive(message);
    const { seat } = this;
    // Someone who is being removed has no seat either, but they should get one if they are let back in.
    const watching = client.view?.watchers.some(({ id }) => id === this.playerId) ?? false;
    // The class has gone on to a match that this pupil was not in.
    if (client.progress && client.progress.round !== client.round) this.putMatchAway();
    if (message.type === 'room') this.connection.watch = watching;
    if (message.type === 'name-reset') warn('profile', t().nameWasReset(message.name));
    if (message.type === 'chat') {
      this.chat.add(message.from, message.said);
      tellOfChat(this.match.value, this.playerId, message.from, message.said);
    }
    if (client.follower && (client.round !== lastRound || this.isReseated(client.follower.seat))) {
      this.putMatchAway();
      const { confirmed, seat: played } = client.follower;
      // A finished match is shown only to one who played it, and has not yet asked for the next.
      const putAway = seat?.ready || this.closedRound.value === client.round;
      if (!confirmed.standings || (played !== null && !putAway)) this.match.value = new OnlineMatch(client);
      this.show({ events: [], undone: client.follower.undoneAtStart });
    }
    this.match.value?.refresh();
    const as = this.leads ? 'leading' : this.playing ? 'playing' : watching ? 'watching' : 'seated';
    if (client.view) this.keepStay(as);
  }

  /** A pupil who was removed from a class and let back has a new seat in the same match. */
  private isReseated(seat: number | null): boolean {
    return this.match.value !== null && this.match.value.seat !== seat;
  }

  /**
   * Stores the stay again every minute, since it expires, and a long lesson must be remembered as well as a short
   * one.
   */
  private keepStay(as: Stay['as']): void {
    if (as === this.noted?.as && Date.now() < this.noted.date + RENEW_STAY_MS) return;
    this.noted = { as, date: Date.now() };
    noteStay(this.code, { as, closedRound: this.closedRound.value });
  }

  private tick(): void {
    const now = performance.now();
    const { state, heardAt } = this.connection;
    this.client.lostAt = state.value === 'lost' ? this.client.clock.read(heardAt).at : null;
    batch(() => {
      this.client.tick(now);
      this.match.value?.tick();
    });
  }
}
