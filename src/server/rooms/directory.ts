import { ApiError, type Reservation } from '../../protocol/api.ts';
import { ROOM_POLICIES } from '../../protocol/room-policy.ts';
import { type Caller, personIn } from '../callers.ts';
import { reserveAt, type SocketRoom, startSocketRoom } from '../colyseus/socket-room.ts';
import { newId } from '../ids.ts';
import type { Journal } from '../journal/journal.ts';
import { LIMITS } from '../limits.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';
import type { Account } from '../store/players.ts';
import type { LobbyState, Maker } from '../store/rooms.ts';
import type { DeckDealer } from '../worker/deck-dealer.ts';
import type { Store } from '../worker/operations.ts';
import { makerOf, RoomCounts } from './room-counts.ts';

/** The id includes the owner, so that a room that has moved to another process is not mistaken for its old copy. */
function roomIdOf(code: string, owner: string): string {
  return `${code}-${owner}`;
}

/** Makes rooms and finds them by code. The database says who owns a room; Colyseus carries the call there. */
export class Directory {
  private readonly store: Store;
  private readonly journal: Journal;
  private readonly dealer: DeckDealer;
  private readonly reachesOthers: () => boolean;
  private readonly opening = new Map<string, Promise<void>>();
  private readonly rooms = new Map<string, SocketRoom>();
  private readonly counts = new RoomCounts();
  /** Rooms from before a restart that are counted against their makers, but have not been loaded yet. */
  private readonly awaited = new Set<string>();
  /** Stored rooms that this version cannot play. They stay as they are, and the next start tries again. */
  private readonly setAside = new Set<string>();

  constructor(store: Store, journal: Journal, dealer: DeckDealer, reachesOthers: () => boolean) {
    this.dealer = dealer;
    this.reachesOthers = reachesOthers;
    this.store = store;
    this.journal = journal;
    journal.on('deposed', () => this.abandonAll());
    journal.on('holding', (only) => {
      for (const code of only ? [only] : this.rooms.keys())
        this.rooms.get(code)?.act((room) => room.setStoreDown(journal.isHolding(code)));
    });
  }

  async create(lobby: LobbyState, caller: Caller): Promise<string> {
    return (await this.make(lobby, caller, [])) as string;
  }

  /** Makes a room for people in the quick-match queue. Gives `null` if one of them was given another room first. */
  createForTickets(lobby: LobbyState, caller: Caller): Promise<string | null> {
    const tickets = lobby.seats.map(({ id }) => id);
    return this.make(lobby, caller, tickets);
  }

  async join(code: string, account: Account, watch: boolean): Promise<Reservation> {
    const roomId = await this.locate(code);
    if (!roomId) throw new ApiError('not-found');
    // A call to another process would only time out, so the page is told at once and can try again sooner.
    if (!this.rooms.has(code) && !this.reachesOthers()) throw new ApiError('unavailable');
    const { person, publicName } = account;
    const answer = await reserveAt(roomId, { person, publicName, watch });
    if (typeof answer === 'string') throw new ApiError(answer);
    return answer;
  }

  /** Counts the rooms that were open before this process started, so that a restart does not reset the limits. */
  async countStoredRooms(): Promise<void> {
    for (const { code, maker } of await this.store.roomsToAdopt(this.journal.owner)) {
      if (!maker) continue;
      this.counts.add(code, maker);
      this.awaited.add(code);
    }
  }

  /** Loads the rooms that nobody came back to, so that their matches end and they close. */
  async adoptOrphans(): Promise<void> {
    for (const { code } of await this.store.roomsToAdopt(this.journal.owner)) {
      await this.locate(code).catch((err) => log.error({ err }, 'a room could not be restored'));
    }
    // A room that has still not been loaded has gone to another process or cannot be played, so it no longer counts.
    for (const code of this.awaited) this.counts.remove(code);
    this.awaited.clear();
  }

  /** Does what the server's host has asked for from the command line. */
  async followOrders(): Promise<void> {
    const { roomsToClose, removals, nameResets } = await this.store.standingOrders(this.journal.owner);
    for (const code of roomsToClose) {
      if (this.setAside.delete(code)) this.journal.write(code, { code, closed: true }, () => {});
      this.rooms.get(code)?.act((room) => room.close());
    }
    for (const loaded of this.rooms.values()) {
      for (const { id, reason } of removals) loaded.act((room) => room.remove(id, reason));
      for (const { account, orderedAt } of nameResets)
        loaded.act((room) => room.resetName(personIn(room.lobby.kind, account), orderedAt));
    }
  }

  abandonAll(): void {
    for (const room of this.rooms.values()) room.abandon();
  }

  private async make(lobby: LobbyState, caller: Caller, tickets: readonly string[]): Promise<string | null> {
    const maker = makerOf(caller);
    if (this.counts.hasMostRooms(maker)) await this.closeOldestIdleRoom(maker);
    if (this.rooms.size >= LIMITS.roomsPerProcess || !this.counts.allows(maker))
      throw new ApiError('too-many', ROOM_POLICIES.private.emptyMs);
    // The room is counted while it is being made, or many requests at once would all pass the limit.
    const pending = newId();
    this.counts.add(pending, maker);
    try {
      const { owner } = this.journal;
      const code = await this.store.createRoom(owner, { version: 1, lobby, match: null }, maker, tickets);
      if (!code) return null;
      await this.open(code, owner);
      log.info({ kind: lobby.kind }, 'room created');
      return code;
    } finally {
      this.counts.remove(pending);
    }
  }

  /**
   * Closes one of a person's empty rooms, so that they can open another. A class whose results may be unread is closed
   * last.
   */
  private async closeOldestIdleRoom(maker: Maker): Promise<void> {
    for (const code of this.counts.roomsOf(maker)) if (this.awaited.has(code)) await this.locate(code);
    const own = this.counts.roomsOf(maker).flatMap((code) => this.rooms.get(code) ?? []);
    const idle = own.filter(({ room }) => room.idle);
    (idle.find(({ room }) => !room.holdsResults) ?? idle[0])?.act((room) => {
      this.counts.remove(room.code);
      room.close();
    });
  }

  private async locate(code: string): Promise<string | undefined> {
    const local = this.rooms.get(code);
    if (local) return local.roomId;
    if (this.journal.down) throw new ApiError('unavailable');
    const self = this.journal.owner;
    const owner = await this.store.claimRoom(code, self, this.journal.leasesAreFair);
    if (owner === self) await this.open(code, owner);
    return this.setAside.has(code) ? undefined : owner && roomIdOf(code, owner);
  }

  private open(code: string, owner: string): Promise<void> {
    if (this.rooms.has(code) || this.setAside.has(code)) return Promise.resolve();
    const opening = this.opening.get(code) ?? this.load(code, owner).finally(() => this.opening.delete(code));
    this.opening.set(code, opening);
    return opening;
  }

  private async load(code: string, owner: string): Promise<void> {
    const { journal, dealer } = this;
    // This room failed and was let go, and its last writes must be stored before it is read again.
    if (journal.hasUnstored(code)) throw new ApiError('unavailable');
    const onGone = (): void => {
      this.rooms.delete(code);
      this.counts.remove(code);
      metrics.rooms.set(this.rooms.size);
    };
    const roomId = roomIdOf(code, owner);
    const setAside = (err: unknown): undefined => {
      log.error({ err, room: code }, 'a stored room cannot be played, and is set aside');
      this.setAside.add(code);
    };
    const stored = await this.store
      .loadRoom(code)
      .catch((err) => (err.name === 'SyntaxError' ? setAside(err) : Promise.reject(err)));
    const loaded =
      stored && (await startSocketRoom({ roomId, code, stored, journal, dealer, onGone }).catch(setAside));
    if (!loaded) return;
    this.rooms.set(code, loaded);
    this.awaited.delete(code);
    if (stored.maker) this.counts.add(code, stored.maker);
    metrics.rooms.set(this.rooms.size);
    if (owner !== journal.owner) loaded.abandon();
    loaded.act((room) => (journal.isHolding(code) ? room.setStoreDown(true) : room.wake()));
  }
}
