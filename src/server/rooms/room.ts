import { MIN_CARDS } from '../../content/decks/deck.ts';
import type { Person } from '../../formats/players.ts';
import { seatsOf } from '../../game/match/match.ts';
import { headStartsToOffer } from '../../game/match/standings.ts';
import type { ApiErrorCode } from '../../protocol/api.ts';
import type { ClientMessage, Dismissal, ServerMessage } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { amongOthers } from '../namesakes.ts';
import type { MatchResult, RatedPlayers } from '../store/matches.ts';
import type { RoomChange } from '../store/room-changes.ts';
import type { LobbyState, RoomState, StoredRoom } from '../store/rooms.ts';
import { Attendance, type Visit } from './attendance.ts';
import { type Audience, audienceOf, type Letter } from './audience.ts';
import { DeckUpload } from './deck-upload.ts';
import { LiveMatch } from './live-match.ts';
import {
  changeSeat,
  dealFor,
  giveName,
  givenName,
  handleRequest,
  hasFreeSeat,
  isLeader,
  isReadyToStart,
  kick,
  passHost,
  seatOf,
  sit,
  unseat,
} from './lobby.ts';
import { listingOf, refusalToJoin, watchersOf } from './views.ts';

/** How long a match that has come back from storage waits for its players before the countdown. */
const REJOIN_MS = 2500;
/** Each return of one who had left adds a board, so a match takes only so many, for each of its room's seats. */
const BOARDS_PER_SEAT = 2;

/** What a visit may send only so often, and of that, what changes the room. */
type Request = Exclude<ClientMessage, { type: 'moves' | 'select' | 'ping' }>;
type Change = Exclude<Request, { type: 'resync' | 'phrase' | 'text' | 'leave' }>;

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
  private readonly audience: Audience;
  private readonly upload = new DeckUpload();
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
    this.attendance = new Attendance(this.lobby, now);
    this.audience = audienceOf(this);
    this.match = state.match && new LiveMatch(state.match, actions, env.secret());
    this.rejoinUntil = this.playing ? now + REJOIN_MS : Number.POSITIVE_INFINITY;
    for (const { id, bot } of this.lobby.seats) if (!bot) this.match?.note(id, 'away', now);
  }

  get playing(): boolean {
    return this.match?.over === false;
  }

  /** Nobody is connected, and no match is waiting for anyone. */
  get idle(): boolean {
    return !this.playing && this.attendance.visits.size === 0;
  }

  /** It has had a match whose results are kept nowhere else. */
  get holdsResults(): boolean {
    return this.match !== null && !policyOf(this.lobby).inHistory;
  }

  private get allHere(): boolean {
    return this.lobby.seats.every((seat) => this.attendance.isHere(seat));
  }

  /** When `wake` next has something to do. */
  get wakeAt(): number {
    if (this.closed || this.storeDown) return Number.POSITIVE_INFINITY;
    const digestAt = this.match ? this.audience.dueAt : Number.POSITIVE_INFINITY;
    if (this.match && this.playing) return Math.min(this.match.wakeAt, this.rejoinUntil, digestAt);
    return Math.min(this.attendance.nextTimeout(this.lobby)?.at ?? Number.POSITIVE_INFINITY, digestAt);
  }

  refusal(id: string, watch: boolean): ApiErrorCode | null {
    if (this.closed) return 'not-found';
    return refusalToJoin(this, id, watch || this.hasLostSeat(id));
  }

  connect(arriving: Person, watch: boolean): void {
    const seat = seatOf(this.lobby, arriving.id);
    const player = this.named({ ...arriving, name: (givenName(this.lobby, arriving.id) ?? arriving).name });
    const refusal = this.refusal(player.id, watch);
    if (refusal) {
      this.env.dismiss(player.id, refusal);
      this.disconnect(player.id);
      return;
    }
    if (seat) changeSeat(this.lobby, player.id, player);
    else if (!policyOf(this.lobby).watchers || (!watch && !this.hasLostSeat(player.id)))
      sit(this.lobby, player);
    this.attendance.arrive(player);
    this.admit(player);
    this.match?.note(player.id, 'back', this.env.now());
    this.settle(true);
    this.sendMatch(player.id);
  }

  /** `silentMs` is how long the connection had in fact been dead, which is not held against the player. */
  disconnect(id: string, silentMs = 0): void {
    if (!this.attendance.visits.has(id)) return;
    this.attendance.depart(id, this.lobby, this.env.now());
    this.match?.note(id, 'away', this.env.now(), silentMs);
    this.settle(true);
  }

  receive(id: string, message: ClientMessage): void {
    const visit = this.attendance.visits.get(id);
    if (!visit) return;
    if (message.type === 'moves') {
      this.match?.submit(id, message.round, message.moves, this.env.now());
      this.settle(false);
    } else if (message.type === 'select') {
      const selection = this.match?.select(id, message.round, message.tile);
      if (selection) this.env.send(null, selection);
    } else if (message.type === 'ping') {
      this.sendStatus(id);
    } else if (visit.requests.take(this.env.now())) {
      this.handle(visit, message);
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
      for (const id of this.attendance.visits.keys()) this.env.dismiss(id, 'closed');
      this.env.close();
    });
  }

  /** Does nothing to somebody who is not in the room, and nor does `rename`. */
  remove(id: string, reason: Dismissal): void {
    if (isLeader(this.lobby, id)) this.close();
    if (this.closed || (!seatOf(this.lobby, id) && !this.attendance.visits.has(id))) return;
    this.match?.note(id, 'leave', this.env.now());
    unseat(this.lobby, id);
    this.attendance.depart(id, this.lobby, this.env.now(), true);
    this.settle(true);
    this.afterStored(() => this.attendance.visits.has(id) || this.env.dismiss(id, reason));
  }

  /** Follows a profile, unless the player has been given a name for this room. */
  rename(id: string, name: string): void {
    if (!givenName(this.lobby, id)) this.showName(id, name);
  }

  private showName(id: string, newName: string): void {
    if (!seatOf(this.lobby, id) && !this.attendance.visits.has(id)) return;
    const { name } = this.named({ id, name: newName });
    const visit = this.attendance.visits.get(id);
    if (this.match?.rename(id, name)) this.sendMatch(policyOf(this.lobby).showsOthers ? null : id);
    if (((visit?.player ?? seatOf(this.lobby, id))?.name ?? name) === name) return;
    if (visit) this.attendance.arrive({ ...visit.player, name });
    changeSeat(this.lobby, id, { name });
    this.settle(true);
  }

  /** Where latecomers are taken, one who comes in starts, and the results go by the name they now have. */
  private admit(player: Person): void {
    const { lobby, match } = this;
    const { latecomers, seats } = policyOf(lobby);
    if (!latecomers || !match || isLeader(lobby, player.id)) return;
    match.advance(this.env.now());
    if (this.playing && match.dealt.ids.length < BOARDS_PER_SEAT * seats) match.admit(player, this.env.now());
    match.rename(player.id, player.name);
  }

  /** They played the last match, and there is no seat for them now. They come in to see how it ended. */
  private hasLostSeat(id: string): boolean {
    return this.match?.dealt.ids.includes(id) === true && !this.playing && !hasFreeSeat(this.lobby);
  }

  private named<Someone extends Pick<Person, 'id' | 'name'>>(person: Someone): Someone {
    const people = this.lobby.seats.filter(({ bot }) => !bot);
    return amongOthers(person, [...people, ...watchersOf(this)]);
  }

  private handle({ player, chat }: Visit, message: Request): void {
    const { lobby } = this;
    const { id } = player;
    if (message.type === 'resync') {
      this.sendMatch(id);
    } else if (message.type === 'phrase' || message.type === 'text') {
      const { type, ...said } = message;
      const allowed =
        policyOf(lobby).chat === 'text' || (policyOf(lobby).chat === 'phrases' && type === 'phrase');
      if (allowed && chat.take(this.env.now())) this.env.send(null, { type: 'chat', from: player, said });
    } else if (message.type === 'leave' && isLeader(lobby, id)) {
      // The class stays theirs to come back to.
      this.env.dismiss(id, 'left');
      this.disconnect(id);
    } else if (message.type === 'leave') {
      this.remove(id, 'left');
    } else if (!this.storeDown && this.change(player, message)) {
      this.settle(true);
    }
  }

  /** Does what is asked if the player may ask it now, and says whether they may. */
  private change(player: Person, request: Change): boolean {
    const { lobby, playing } = this;
    const leads = isLeader(lobby, player.id);
    switch (request.type) {
      case 'end-match':
        if (player.id === lobby.hostId) this.match?.stop(this.env.now());
        return playing && !this.playing;
      case 'rename':
        if (!giveName(lobby, player.id, request.id, request.name)) return false;
        // Also for one who has gone, and is still in the results.
        this.match?.rename(request.id, this.named(request).name);
        this.showName(request.id, request.name);
        return true;
      case 'kick':
        // During a match, a host who plays could win by it.
        if ((playing && !leads) || !kick(lobby, player.id, request.id)) return false;
        this.remove(request.id, 'kicked');
        return true;
      case 'deck': {
        const deck = leads && !playing && this.upload.add(request);
        if (deck) lobby.deck = deck.cards.length >= MIN_CARDS ? deck : undefined;
        return Boolean(deck);
      }
      default:
        if (playing && request.type !== 'undo-kick') return false;
        if (leads && request.type === 'ready' && request.ready) this.start();
        else handleRequest(lobby, player, request);
        return true;
    }
  }

  /** Stores and then tells whatever has happened, and starts what it has made possible. */
  private settle(lobbyChanged: boolean): void {
    if (this.closed) return;
    const moves = this.match?.takeNewActions();
    const ended = moves !== undefined && !this.playing;
    const result = ended && this.match ? this.finish(this.match) : undefined;
    if (moves || lobbyChanged) this.publish({ moves, result }, lobbyChanged || ended);
    if (lobbyChanged && !this.playing && isReadyToStart(this.lobby) && this.allHere) this.start();
    if (this.match) this.post(this.audience.digest(this.match, this.env.now()));

    const now = this.env.now();
    const rejoining = Number.isFinite(this.rejoinUntil) && now < this.rejoinUntil && !this.allHere;
    if (!rejoining) this.rejoinUntil = Number.POSITIVE_INFINITY;
    if (this.playing && this.match?.setHeld(rejoining || this.storeDown, now))
      this.afterStored(() => this.sendStatus(null));
  }

  /** With those who are here. Only where latecomers are taken can that be fewer than all. */
  private start(): void {
    const { lobby, env } = this;
    const seats = lobby.seats.filter((seat) => this.attendance.isHere(seat));
    if (seats.length === 0) return;
    const record = dealFor(lobby, seats, env.secret());
    const round = (this.match?.dealt.round ?? 0) + 1;
    const ids = seats.map(({ id }) => id);
    this.match = new LiveMatch({ id: env.secret(), round, ids, record }, [], env.secret());
    lobby.seats = lobby.seats.map((seat) => ({ ...seat, ready: seat.bot !== null, offer: null }));
    this.publish({}, true);
    this.sendMatch(null);
  }

  /** Gives the result, if it is one to be kept. */
  private finish(match: LiveMatch): MatchResult | undefined {
    const { lobby } = this;
    const { rated, inHistory, managedByHost } = policyOf(lobby);
    this.attendance.forgiveAbsences(this.env.now());
    if (!inHistory) return undefined;
    const result = match.result(rated);
    const seats = result.finishers.map(({ id }) => seatOf(lobby, id));
    const offers = headStartsToOffer(
      seatsOf(match.state),
      seats.map((seat) => seat?.headStart ?? 0),
    );
    for (const [index, { id, outcome }] of result.finishers.entries()) {
      const { wins = 0, bot } = seats[index] ?? {};
      const offer = managedByHost && !bot ? offers[index] : null;
      changeSeat(lobby, id, { wins: wins + Number(outcome === 'won'), offer });
    }
    return result;
  }

  private publish({ moves, result }: Pick<RoomChange, 'moves' | 'result'>, withLobby: boolean): void {
    const { code, env, audience, match } = this;
    const ofMoves = moves && match ? audience.ofMoves(match, moves) : [];
    const letters = withLobby ? [...audience.ofRoom(), ...ofMoves] : ofMoves;
    const room = withLobby ? { state: this.state(), listing: listingOf(this) } : undefined;
    env.store({ code, moves, result, room }, (byPlayer) => {
      if (moves && result?.rated) {
        this.ratings = { type: 'ratings', round: moves.round, byPlayer };
        env.send(null, this.ratings);
      }
      this.deliver(letters);
      if (!result?.rated) return;
      for (const [id, { rating }] of Object.entries(byPlayer)) changeSeat(this.lobby, id, { rating });
      this.settle(true);
    });
  }

  private deliver(letters: readonly Letter[]): void {
    for (const [to, message] of letters) this.env.send(to, message);
  }

  private post(letters: readonly Letter[]): void {
    if (letters.length > 0) this.afterStored(() => this.deliver(letters));
  }

  private state(): RoomState {
    return { version: 1, lobby: { ...this.lobby }, match: this.match?.dealt ?? null };
  }

  private afterStored(then: () => void): void {
    this.env.store(null, then);
  }

  private sendMatch(to: string | null): void {
    const letters = this.match ? this.audience.ofMatch(this.match, to) : [];
    this.afterStored(() => {
      this.deliver(letters);
      if (this.ratings) this.env.send(to, this.ratings);
      this.sendStatus(to);
    });
  }

  private sendStatus(to: string | null): void {
    const clock = this.match?.clock.read(this.env.now()) ?? { at: 0, startsIn: null };
    this.env.send(to, { type: 'status', clock, storeDown: this.storeDown });
  }
}
