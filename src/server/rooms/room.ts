import type { Person } from '../../formats/players.ts';
import type { MatchRecord } from '../../game/match/actions.ts';
import type { ApiErrorCode } from '../../protocol/api.ts';
import type { ClientMessage, Dismissal, LobbySeat } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import type { LobbyState, StoredRoom } from '../store/rooms.ts';
import { Attendance } from './attendance.ts';
import { Dealer } from './dealer.ts';
import type { RoomEnvironment } from './environment.ts';
import { LiveMatch } from './live-match.ts';
import {
  changeSeat,
  hasFreeSeat,
  isReadyToStart,
  isTeacher,
  passHost,
  seatOf,
  sit,
  tally,
  unseat,
} from './lobby.ts';
import { dropOwnName, givenName, toldApartIn } from './names.ts';
import { Publisher } from './publisher.ts';
import { Requests } from './requests.ts';
import { refusalToJoin } from './views.ts';

/** How long a match that has come back from storage waits for its players before the countdown. */
const REJOIN_MS = 2500;
/** A pupil who leaves and comes back gets a new board, so a match limits its boards to this many for each seat. */
const BOARDS_PER_SEAT = 2;
const NEVER = Number.POSITIVE_INFINITY;

/** A room's life, from its first seat to its closing: who comes and goes, and when matches start and end. */
export class Room {
  readonly code: string;
  readonly lobby: LobbyState;
  readonly attendance: Attendance;
  readonly publisher: Publisher;
  /** The match under way, or else the last one. */
  match: LiveMatch | null;
  storeDown = false;
  private readonly env: RoomEnvironment;
  private readonly requests: Requests;
  private readonly dealer: Dealer;
  /** For each person, when the latest reset of their name that this room has carried out was ordered. */
  private readonly nameResets = new Map<string, number>();
  private rejoinUntil: number;
  private closed = false;

  constructor(code: string, { state, actions, clockAt }: StoredRoom, env: RoomEnvironment) {
    const now = env.now();
    this.code = code;
    this.env = env;
    this.lobby = state.lobby;
    this.attendance = new Attendance(this.lobby, now);
    this.publisher = new Publisher(this, env);
    this.requests = new Requests(this, env);
    this.dealer = new Dealer(this, env, (record, seats) => this.begin(record, seats));
    this.match = state.match && new LiveMatch(state.match, actions, env.secret(), clockAt);
    this.rejoinUntil = this.playing ? now + REJOIN_MS : NEVER;
    for (const { id, bot } of this.lobby.seats) if (!bot) this.match?.note(id, 'away', now);
  }

  get playing(): boolean {
    return this.match?.over === false;
  }

  /** True when nobody is connected, no match is waiting for anyone, and nothing is waiting to be stored. */
  get idle(): boolean {
    return !this.playing && !this.storeDown && !this.closed && this.attendance.visits.size === 0;
  }

  /** True when the room has had a match whose results the server keeps nowhere else. */
  get holdsResults(): boolean {
    return this.match !== null && !policyOf(this.lobby).inHistory;
  }

  private get allHere(): boolean {
    return this.lobby.seats.every((seat) => this.attendance.isHere(seat));
  }

  /** When `wake` next has something to do. */
  get wakeAt(): number {
    if (this.closed || this.storeDown) return NEVER;
    const timeoutAt = this.attendance.nextTimeout(this.lobby, this.playing)?.at ?? NEVER;
    const matchAt = this.match && this.playing ? Math.min(this.match.wakeAt, this.rejoinUntil) : NEVER;
    return Math.min(timeoutAt, matchAt, this.publisher.dueAt);
  }

  refusal(id: string, watch: boolean): ApiErrorCode | null {
    if (this.closed) return 'not-found';
    return refusalToJoin(this, id, watch || this.hasLostSeat(id));
  }

  connect(arriving: Person, watch: boolean): void {
    const { lobby, env } = this;
    const { id } = arriving;
    const refusal = this.refusal(id, watch);
    if (refusal) {
      env.dismiss(id, refusal);
      this.disconnect(id);
      return;
    }
    const person = toldApartIn(this, { ...arriving, name: (givenName(lobby, id) ?? arriving).name });
    if (seatOf(lobby, id)) changeSeat(lobby, id, person);
    else if (!policyOf(lobby).watchers || (!watch && !this.hasLostSeat(id))) sit(lobby, person);
    this.attendance.arrive(person);
    this.admitLatecomer(person);
    const renamed = this.match?.rename(id, person.name);
    this.match?.note(id, 'back', env.now());
    this.settle(true);
    this.publisher.sendMatch(renamed && policyOf(lobby).showsOthers ? null : id);
  }

  /** `silentMs` is how long the connection had already been dead. That time is not held against the player. */
  disconnect(id: string, silentMs = 0): void {
    if (!this.attendance.visits.has(id)) return;
    this.attendance.depart(id, this.lobby, this.env.now());
    this.match?.note(id, 'away', this.env.now(), silentMs);
    this.settle(true);
  }

  receive(id: string, message: ClientMessage): void {
    const visit = this.attendance.visits.get(id);
    if (visit) this.requests.handle(visit, message);
  }

  wake(): void {
    const now = this.env.now();
    const timeout = this.attendance.nextTimeout(this.lobby, this.playing);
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
    this.publisher.sendStatus(null);
  }

  /** Closes the room for good. A match that is under way gets no result. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.dealer.cancel();
    this.env.store({ code: this.code, closed: true }, () => {
      for (const id of this.attendance.visits.keys()) this.env.dismiss(id, 'closed');
      this.env.close();
    });
  }

  /** Takes a person out of the room and its match, if they are in it. A class closes with its teacher. */
  remove(id: string, reason: Dismissal): void {
    if (isTeacher(this.lobby, id)) this.close();
    if (this.closed || (!seatOf(this.lobby, id) && !this.attendance.visits.has(id))) return;
    this.match?.note(id, 'leave', this.env.now());
    unseat(this.lobby, id);
    this.attendance.depart(id, this.lobby, this.env.now(), true);
    this.settle(true);
    this.publisher.afterStored(() => this.attendance.visits.has(id) || this.env.dismiss(id, reason));
  }

  /** The same order comes again each second. It is followed once, so that a pupil can give a new name straight away. */
  resetName({ id, name }: Pick<Person, 'id' | 'name'>, orderedAt: number): void {
    const { lobby } = this;
    const given = givenName(lobby, id);
    if (given?.byHost || !(given || this.shows(id)) || orderedAt <= (this.nameResets.get(id) ?? -1)) return;
    this.nameResets.set(id, orderedAt);
    dropOwnName(lobby, id);
    if (this.showName(id, name))
      this.publisher.afterStored(() => this.env.send(id, { type: 'name-reset', name }));
    else if (given) this.settle(true);
  }

  /** Changes a name wherever the room shows it, and says whether that was a change. */
  showName(id: string, newName: string): boolean {
    const { lobby, attendance } = this;
    const visit = attendance.visits.get(id);
    if (!this.shows(id)) return false;
    const { name } = toldApartIn(this, { id, name: newName });
    const inMatch = this.match?.rename(id, name) ?? false;
    if (!inMatch && ((visit?.person ?? seatOf(lobby, id))?.name ?? name) === name) return false;
    if (visit) attendance.arrive({ ...visit.person, name });
    changeSeat(lobby, id, { name });
    this.settle(true);
    if (inMatch) this.publisher.sendMatch(policyOf(lobby).showsOthers ? null : id);
    return true;
  }

  start(): void {
    this.dealer.deal();
  }

  /** Ends a match that waits for everyone, or calls off one that is still being dealt. */
  stop(): void {
    this.dealer.cancel();
    this.match?.stop(this.env.now());
    this.settle(false);
  }

  /** Call this after every change. It stores the change, tells the pages, and starts the match if all are now ready. */
  settle(lobbyChanged: boolean): void {
    if (this.closed) return;
    const { lobby, match, publisher } = this;
    const moves = match?.takeNewActions();
    const ended = moves !== undefined && !this.playing;
    const { inHistory, rated } = policyOf(lobby);
    const result = ended && inHistory ? match?.result(rated) : undefined;
    if (ended) this.attendance.countAbsencesFrom(this.env.now());
    if (match && result) tally(lobby, result, match.state);
    if (moves || lobbyChanged)
      publisher.publish({ moves, result }, lobbyChanged || ended, (byPlayer) => {
        for (const [id, { rating }] of Object.entries(byPlayer)) changeSeat(lobby, id, { rating });
        this.settle(true);
      });
    if (lobbyChanged && !this.playing && isReadyToStart(lobby) && this.allHere) this.start();
    this.holdClock();
    publisher.publishWhatIsDue();
  }

  /** The clock stands still while nothing can be stored, and while a restored match waits for its players. */
  private holdClock(): void {
    const now = this.env.now();
    const rejoining = this.rejoinUntil !== NEVER && now < this.rejoinUntil && !this.allHere;
    if (!rejoining) this.rejoinUntil = NEVER;
    if (this.playing && this.match?.setHeld(rejoining || this.storeDown, now))
      this.publisher.afterStored(() => this.publisher.sendStatus(null));
  }

  private begin(record: MatchRecord, seats: readonly LobbySeat[]): void {
    const { lobby, env } = this;
    const round = (this.match?.dealt.round ?? 0) + 1;
    const ids = seats.map(({ id }) => id);
    this.match = new LiveMatch({ id: env.secret(), round, ids, record }, [], env.secret());
    lobby.seats = lobby.seats.map((seat) => ({ ...seat, ready: seat.bot !== null, offer: null }));
    this.publisher.publish({}, true);
    this.publisher.sendMatch(null);
    this.settle(false);
  }

  /** Whether the person is here, has a seat, or is in the results of a match that they have since left. */
  private shows(id: string): boolean {
    return (
      this.attendance.visits.has(id) || Boolean(seatOf(this.lobby, id) || this.match?.dealt.ids.includes(id))
    );
  }

  /** In a class, a pupil who comes in during a match starts at once. */
  private admitLatecomer(person: Person): void {
    const { lobby, match } = this;
    const { latecomers, seats } = policyOf(lobby);
    if (!latecomers || !match || isTeacher(lobby, person.id)) return;
    match.advance(this.env.now());
    if (this.playing && match.dealt.ids.length < BOARDS_PER_SEAT * seats) match.admit(person, this.env.now());
  }

  /** Someone who played the last match, and has no seat to return to, may still come in to see how it ended. */
  private hasLostSeat(id: string): boolean {
    return this.match?.dealt.ids.includes(id) === true && !this.playing && !hasFreeSeat(this.lobby);
  }
}
