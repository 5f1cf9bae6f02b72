import { dealMatch } from '../../game/versus/match.ts';
import type { ApiErrorCode } from '../../protocol/api.ts';
import type { ClientMessage, Dismissal, ServerMessage } from '../../protocol/messages.ts';
import type { Player } from '../../protocol/players.ts';
import type { MatchResult, RatedPlayers } from '../store/matches.ts';
import type { RoomChange } from '../store/room-changes.ts';
import type { LobbyState, RoomState, StoredRoom } from '../store/rooms.ts';
import { Attendance, type Member } from './attendance.ts';
import { Contest } from './contest.ts';
import {
  bar,
  changeSeat,
  entrantsOf,
  handleRequest,
  isReadyToStart,
  passHost,
  seatOf,
  sit,
  unseat,
} from './lobby.ts';
import { listingOf, refusalAtDoor, viewOf } from './views.ts';

/** How long a match that has come back from storage waits for its players before the countdown. */
const REGATHER_MS = 2500;

/** All that a room needs of the world, so that a simulation can stand in for it. */
export interface Surroundings {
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
  private readonly world: Surroundings;
  private contest: Contest | null;
  private regatherUntil: number;
  private ratings: ServerMessage | null = null;
  private storeDown = false;
  private closed = false;

  constructor(code: string, { state, actions }: StoredRoom, world: Surroundings) {
    const now = world.now();
    this.code = code;
    this.world = world;
    this.lobby = state.lobby;
    this.attendance = new Attendance(now);
    this.contest = state.match && new Contest(state.match, actions, world.secret());
    this.regatherUntil = this.playing ? now + REGATHER_MS : Number.POSITIVE_INFINITY;
    for (const { id, bot } of this.lobby.seats) if (!bot) this.contest?.note(id, 'away', now);
  }

  get playing(): boolean {
    return this.contest?.over === false;
  }

  private get allHere(): boolean {
    return this.lobby.seats.every((seat) => this.attendance.isHere(seat));
  }

  /** When `wake` next has something to do. */
  get wakeAt(): number {
    if (this.closed || this.storeDown) return Number.POSITIVE_INFINITY;
    if (this.contest && this.playing) return Math.min(this.contest.wakeAt, this.regatherUntil);
    return this.attendance.nextLapse(this.lobby)?.at ?? Number.POSITIVE_INFINITY;
  }

  refusal(id: string, watch: boolean): ApiErrorCode | null {
    return this.closed ? 'not-found' : refusalAtDoor(this, id, watch);
  }

  connect(player: Player, watch: boolean): void {
    const refusal = this.refusal(player.id, watch);
    if (refusal) {
      this.world.dismiss(player.id, refusal);
      this.disconnect(player.id);
      return;
    }
    if (seatOf(this.lobby, player.id)) changeSeat(this.lobby, player.id, player);
    else if (!watch) sit(this.lobby, player);
    this.attendance.arrive(player);
    this.contest?.note(player.id, 'back', this.world.now());
    this.settle(true);
    this.sendMatch(player.id);
  }

  /** `silentMs` is how long the connection had in fact been dead, which is not held against the player. */
  disconnect(id: string, silentMs = 0): void {
    if (!this.attendance.members.has(id)) return;
    this.attendance.depart(id, this.lobby, this.world.now());
    this.contest?.note(id, 'away', this.world.now(), silentMs);
    this.settle(true);
  }

  receive(id: string, message: ClientMessage): void {
    const member = this.attendance.members.get(id);
    if (!member) return;
    if (message.type === 'moves') {
      this.contest?.submit(id, message.round, message.moves, this.world.now());
      this.settle(false);
    } else if (message.type === 'ping') {
      this.sendStatus(id);
    } else if (member.requests.take(this.world.now())) {
      this.handle(member, message);
    }
  }

  wake(): void {
    const now = this.world.now();
    const lapse = this.playing ? undefined : this.attendance.nextLapse(this.lobby);
    const due = lapse && lapse.at <= now ? lapse : undefined;
    if (due?.type === 'close') {
      this.closed = true;
      this.world.store({ code: this.code, closed: true }, () => this.world.close());
      return;
    }
    if (due) (due.type === 'unseat' ? unseat : passHost)(this.lobby, due.id);
    this.contest?.advance(now);
    this.settle(due !== undefined);
  }

  setStoreDown(down: boolean): void {
    this.storeDown = down;
    this.settle(false);
    this.sendStatus(null);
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
      const allowed = (type === 'phrase' || lobby.kind === 'private') && chat.take(this.world.now());
      if (allowed) this.world.send(null, { type: 'chat', from: player, said });
    } else if (message.type === 'leave') {
      this.remove(id, 'left');
    } else if (this.playing) {
      // Nothing else changes during a match. A kick, for one, would be a way to win.
    } else if (message.type === 'kick') {
      if (bar(lobby, id, message.id)) this.remove(message.id, 'kicked');
    } else {
      handleRequest(lobby, player, message);
      this.settle(true);
    }
  }

  private remove(id: string, reason: Dismissal): void {
    this.contest?.note(id, 'leave', this.world.now());
    unseat(this.lobby, id);
    this.attendance.depart(id, this.lobby, this.world.now());
    this.settle(true);
    this.afterStored(() => this.attendance.members.has(id) || this.world.dismiss(id, reason));
  }

  /** Stores and then tells whatever has happened, and starts what it has made possible. */
  private settle(lobbyChanged: boolean): void {
    if (this.closed) return;
    const moves = this.contest?.takeNews();
    const result = moves && this.contest?.over ? this.finish(this.contest) : undefined;
    if (moves || lobbyChanged) this.publish({ moves, result }, lobbyChanged || result !== undefined);
    if (lobbyChanged && !this.playing && isReadyToStart(this.lobby) && this.allHere) this.start();

    const now = this.world.now();
    const gathering = Number.isFinite(this.regatherUntil) && now < this.regatherUntil && !this.allHere;
    if (!gathering) this.regatherUntil = Number.POSITIVE_INFINITY;
    if (this.playing && this.contest?.setHeld(gathering || this.storeDown, now))
      this.afterStored(() => this.sendStatus(null));
  }

  private start(): void {
    const { lobby, world } = this;
    const record = dealMatch(lobby.options, entrantsOf(lobby), world.secret());
    const round = (this.contest?.heading.round ?? 0) + 1;
    const ids = lobby.seats.map(({ id }) => id);
    this.contest = new Contest({ id: world.secret(), round, ids, record }, [], world.secret());
    lobby.seats = lobby.seats.map((seat) => ({ ...seat, ready: seat.bot !== null }));
    this.publish({}, true);
    this.sendMatch(null);
  }

  private finish(contest: Contest): MatchResult {
    this.attendance.forgiveAbsences(this.world.now());
    const result = contest.result(this.lobby.kind === 'quick');
    for (const { id, outcome } of result.finishers) {
      if (outcome === 'won') changeSeat(this.lobby, id, { wins: (seatOf(this.lobby, id)?.wins ?? 0) + 1 });
    }
    return result;
  }

  private publish({ moves, result }: Pick<RoomChange, 'moves' | 'result'>, withLobby: boolean): void {
    const { code, world } = this;
    const view = withLobby && viewOf(this);
    world.store(
      { code, moves, result, room: view ? { state: this.state(), listing: listingOf(this) } : undefined },
      (byPlayer) => {
        if (moves && result?.rated) {
          this.ratings = { type: 'ratings', round: moves.round, byPlayer };
          world.send(null, this.ratings);
        }
        if (view) world.send(null, { type: 'room', room: view });
        if (moves) world.send(null, { type: 'actions', ...moves });
        if (!result?.rated) return;
        for (const [id, { rating }] of Object.entries(byPlayer)) changeSeat(this.lobby, id, { rating });
        this.settle(true);
      },
    );
  }

  private state(): RoomState {
    return { version: 1, lobby: { ...this.lobby }, match: this.contest?.heading ?? null };
  }

  private afterStored(then: () => void): void {
    this.world.store(null, then);
  }

  private sendMatch(to: string | null): void {
    const snapshot = this.contest?.snapshot();
    this.afterStored(() => {
      for (const message of [snapshot, this.ratings]) if (message) this.world.send(to, message);
      this.sendStatus(to);
    });
  }

  private sendStatus(to: string | null): void {
    const clock = this.contest?.clock.read(this.world.now()) ?? { at: 0, startsIn: null };
    this.world.send(to, { type: 'status', clock, storeDown: this.storeDown });
  }
}
