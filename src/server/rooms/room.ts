import { dealMatch } from '../../game/match/match.ts';
import type { ApiErrorCode } from '../../protocol/api.ts';
import type { ClientMessage, Dismissal, ServerMessage } from '../../protocol/messages.ts';
import type { Player } from '../../protocol/players.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { amongOthers } from '../namesakes.ts';
import type { MatchResult, RatedPlayers } from '../store/matches.ts';
import type { RoomChange } from '../store/room-changes.ts';
import type { LobbyState, RoomState, StoredRoom } from '../store/rooms.ts';
import { Attendance, type Member } from './attendance.ts';
import { LiveMatch } from './live-match.ts';
import {
  changeSeat,
  entrantsOf,
  handleRequest,
  hasFreeSeat,
  isReadyToStart,
  kick,
  passHost,
  seatOf,
  sit,
  unseat,
} from './lobby.ts';
import { listingOf, refusalToJoin, viewOf, watchersOf } from './views.ts';

/** How long a match that has come back from storage waits for its players before the countdown. */
const REJOIN_MS = 2500;

/** All that a room needs from outside, so that a simulation can stand in for it. */
export interface RoomEnvironment {
  now(): number;
  /** Unguessable text, for ids and seeds. */
  secret(): string;
  store(change: RoomChange | null, onStored: (rated: RatedPlayers) => void): void;
  /** To one player, or with `null` to everyone. */
  send(to: string | null, message: ServerMessage): void;
  dismiss(id: string, reason: Dismissal): void;
  close(): void;
}

/** A room's life from its first seat to its closing. Nobody hears of a change before it is stored. */
export class Room {
  readonly code: string;
  readonly lobby: LobbyState;
  readonly attendance: Attendance;
  private readonly env: RoomEnvironment;
  private match: LiveMatch | null;
  private rejoinUntil: number;
  private ratings: ServerMessage | null = null;
  private storeDown = false;
  private closed = false;

  constructor(code: string, { state, actions }: StoredRoom, env: RoomEnvironment) {
    const now = env.now();
    this.code = code;
    this.env = env;
    this.lobby = state.lobby;
    this.attendance = new Attendance(now);
    this.match = state.match && new LiveMatch(state.match, actions, env.secret());
    this.rejoinUntil = this.playing ? now + REJOIN_MS : Number.POSITIVE_INFINITY;
    for (const { id, bot } of this.lobby.seats) if (!bot) this.match?.note(id, 'away', now);
  }

  get playing(): boolean {
    return this.match?.over === false;
  }

  /** Nobody is connected, and no match is waiting for anyone. */
  get idle(): boolean {
    return !this.playing && this.attendance.members.size === 0;
  }

  private get allHere(): boolean {
    return this.lobby.seats.every((seat) => this.attendance.isHere(seat));
  }

  /** When `wake` next has something to do. */
  get wakeAt(): number {
    if (this.closed || this.storeDown) return Number.POSITIVE_INFINITY;
    if (this.match && this.playing) return Math.min(this.match.wakeAt, this.rejoinUntil);
    return this.attendance.nextTimeout(this.lobby)?.at ?? Number.POSITIVE_INFINITY;
  }

  refusal(id: string, watch: boolean): ApiErrorCode | null {
    if (this.closed) return 'not-found';
    return refusalToJoin(this, id, watch || this.hasLostSeat(id));
  }

  connect(arriving: Player, watch: boolean): void {
    const player = this.named(arriving);
    const refusal = this.refusal(player.id, watch);
    if (refusal) {
      this.env.dismiss(player.id, refusal);
      this.disconnect(player.id);
      return;
    }
    if (seatOf(this.lobby, player.id)) changeSeat(this.lobby, player.id, player);
    else if (!watch && !this.hasLostSeat(player.id)) sit(this.lobby, player);
    this.attendance.arrive(player);
    this.match?.note(player.id, 'back', this.env.now());
    this.settle(true);
    this.sendMatch(player.id);
  }

  /** `silentMs` is how long the connection had in fact been dead, which is not held against the player. */
  disconnect(id: string, silentMs = 0): void {
    if (!this.attendance.members.has(id)) return;
    this.attendance.depart(id, this.lobby, this.env.now());
    this.match?.note(id, 'away', this.env.now(), silentMs);
    this.settle(true);
  }

  receive(id: string, message: ClientMessage): void {
    const member = this.attendance.members.get(id);
    if (!member) return;
    if (message.type === 'moves') {
      this.match?.submit(id, message.round, message.moves, this.env.now());
      this.settle(false);
    } else if (message.type === 'ping') {
      this.sendStatus(id);
    } else if (member.requests.take(this.env.now())) {
      this.handle(member, message);
    }
  }

  wake(): void {
    const now = this.env.now();
    const timeout = this.playing ? undefined : this.attendance.nextTimeout(this.lobby);
    const due = timeout && timeout.at <= now ? timeout : undefined;
    if (due?.type === 'close') {
      this.close();
      return;
    }
    if (due) (due.type === 'unseat' ? unseat : passHost)(this.lobby, due.id);
    this.match?.advance(now);
    this.settle(due !== undefined);
  }

  setStoreDown(down: boolean): void {
    this.storeDown = down;
    this.settle(false);
    this.sendStatus(null);
  }

  /** For good. A match that is under way has no result. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.env.store({ code: this.code, closed: true }, () => {
      for (const id of this.attendance.members.keys()) this.env.dismiss(id, 'closed');
      this.env.close();
    });
  }

  /** Does nothing to somebody who is not in the room, and nor does `rename`. */
  remove(id: string, reason: Dismissal): void {
    if (!seatOf(this.lobby, id) && !this.attendance.members.has(id)) return;
    this.match?.note(id, 'leave', this.env.now());
    unseat(this.lobby, id);
    this.attendance.depart(id, this.lobby, this.env.now(), true);
    this.settle(true);
    this.afterStored(() => this.attendance.members.has(id) || this.env.dismiss(id, reason));
  }

  rename(id: string, newName: string): void {
    if (!seatOf(this.lobby, id) && !this.attendance.members.has(id)) return;
    const { name } = this.named({ id, name: newName });
    const member = this.attendance.members.get(id);
    if (this.match?.rename(id, name)) this.sendMatch(null);
    if (((member?.player ?? seatOf(this.lobby, id))?.name ?? name) === name) return;
    if (member) this.attendance.arrive({ ...member.player, name });
    changeSeat(this.lobby, id, { name });
    this.settle(true);
  }

  /** They played the last match, and there is no seat for them now. They come in to see how it ended. */
  private hasLostSeat(id: string): boolean {
    return this.match?.dealt.ids.includes(id) === true && !this.playing && !hasFreeSeat(this.lobby);
  }

  private named<Person extends Pick<Player, 'id' | 'name'>>(person: Person): Person {
    const people = this.lobby.seats.filter(({ bot }) => !bot);
    return amongOthers(person, [...people, ...watchersOf(this)]);
  }

  private handle(
    { player, chat }: Member,
    message: Exclude<ClientMessage, { type: 'moves' | 'ping' }>,
  ): void {
    const { lobby } = this;
    const { id } = player;
    if (message.type === 'resync') {
      this.sendMatch(id);
    } else if (message.type === 'phrase' || message.type === 'text') {
      const { type, ...said } = message;
      const allowed = (type === 'phrase' || policyOf(lobby).freeText) && chat.take(this.env.now());
      if (allowed) this.env.send(null, { type: 'chat', from: player, said });
    } else if (message.type === 'leave') {
      this.remove(id, 'left');
    } else if (this.playing || this.storeDown) {
      // Nothing else changes during a match, where a kick would be a way to win, or while it cannot be stored.
    } else if (message.type === 'kick') {
      if (kick(lobby, id, message.id)) this.remove(message.id, 'kicked');
    } else {
      handleRequest(lobby, player, message);
      this.settle(true);
    }
  }

  /** Stores and then tells whatever has happened, and starts what it has made possible. */
  private settle(lobbyChanged: boolean): void {
    if (this.closed) return;
    const moves = this.match?.takeNewActions();
    const result = moves && this.match?.over ? this.finish(this.match) : undefined;
    if (moves || lobbyChanged) this.publish({ moves, result }, lobbyChanged || result !== undefined);
    if (lobbyChanged && !this.playing && isReadyToStart(this.lobby) && this.allHere) this.start();

    const now = this.env.now();
    const rejoining = Number.isFinite(this.rejoinUntil) && now < this.rejoinUntil && !this.allHere;
    if (!rejoining) this.rejoinUntil = Number.POSITIVE_INFINITY;
    if (this.playing && this.match?.setHeld(rejoining || this.storeDown, now))
      this.afterStored(() => this.sendStatus(null));
  }

  private start(): void {
    const { lobby, env } = this;
    const record = dealMatch(lobby.options, entrantsOf(lobby), env.secret());
    const round = (this.match?.dealt.round ?? 0) + 1;
    const ids = lobby.seats.map(({ id }) => id);
    this.match = new LiveMatch({ id: env.secret(), round, ids, record }, [], env.secret());
    lobby.seats = lobby.seats.map((seat) => ({ ...seat, ready: seat.bot !== null }));
    this.publish({}, true);
    this.sendMatch(null);
  }

  private finish(match: LiveMatch): MatchResult {
    this.attendance.forgiveAbsences(this.env.now());
    const result = match.result(policyOf(this.lobby).rated);
    for (const { id, outcome } of result.finishers) {
      if (outcome === 'won') changeSeat(this.lobby, id, { wins: (seatOf(this.lobby, id)?.wins ?? 0) + 1 });
    }
    return result;
  }

  private publish({ moves, result }: Pick<RoomChange, 'moves' | 'result'>, withLobby: boolean): void {
    const { code, env } = this;
    const view = withLobby && viewOf(this);
    env.store(
      { code, moves, result, room: view ? { state: this.state(), listing: listingOf(this) } : undefined },
      (byPlayer) => {
        if (moves && result?.rated) {
          this.ratings = { type: 'ratings', round: moves.round, byPlayer };
          env.send(null, this.ratings);
        }
        if (view) env.send(null, { type: 'room', room: view });
        if (moves) env.send(null, { type: 'actions', ...moves });
        if (!result?.rated) return;
        for (const [id, { rating }] of Object.entries(byPlayer)) changeSeat(this.lobby, id, { rating });
        this.settle(true);
      },
    );
  }

  private state(): RoomState {
    return { version: 1, lobby: { ...this.lobby }, match: this.match?.dealt ?? null };
  }

  private afterStored(then: () => void): void {
    this.env.store(null, then);
  }

  private sendMatch(to: string | null): void {
    const snapshot = this.match?.snapshot();
    this.afterStored(() => {
      for (const message of [snapshot, this.ratings]) if (message) this.env.send(to, message);
      this.sendStatus(to);
    });
  }

  private sendStatus(to: string | null): void {
    const clock = this.match?.clock.read(this.env.now()) ?? { at: 0, startsIn: null };
    this.env.send(to, { type: 'status', clock, storeDown: this.storeDown });
  }
}
