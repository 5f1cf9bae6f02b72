import { ApiError, type Reservation } from '../../protocol/api.ts';
import { ROOM_POLICIES } from '../../protocol/room-policy.ts';
import { type Caller, playerIn } from '../callers.ts';
import { hostRoom, reserveAt, type SocketRoom } from '../colyseus/socket-room.ts';
import { CountLimit, LIMITS } from '../limits.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';
import type { Journal } from '../store/journal.ts';
import type { Account } from '../store/players.ts';
import type { LobbyState } from '../store/rooms.ts';
import type { Store } from '../worker/operations.ts';
import { seatOf } from './lobby.ts';

/** With its owner in the id, a room that has moved is never mistaken for the one left behind. */
function roomIdOf(code: string, owner: string): string {
  return `${code}-${owner}`;
}

/** Makes rooms and finds them by code. The database says who owns a room; Colyseus carries the call there. */
export class Directory {
  private readonly store: Store;
  private readonly journal: Journal;
  private readonly reachesOthers: () => boolean;
  private readonly opening = new Map<string, Promise<void>>();
  private readonly rooms = new Map<string, SocketRoom>();
  /** Who made each room here, oldest first, and how to take it off their address's count. */
  private readonly makers = new Map<string, { playerId: string; release: () => void }>();
  /** Stored rooms that this version cannot play. They stay as they are, and the next start tries again. */
  private readonly setAside = new Set<string>();
  private readonly byAddress = new CountLimit(LIMITS.roomsPerAddress);
  private readonly byPlayer = new CountLimit(LIMITS.roomsPerPlayer);

  constructor(store: Store, journal: Journal, reachesOthers: () => boolean) {
    this.reachesOthers = reachesOthers;
    this.store = store;
    this.journal = journal;
    journal.on('deposed', () => this.abandonAll());
    journal.on('holding', (only) => {
      for (const code of only ? [only] : this.rooms.keys())
        this.rooms.get(code)?.act((room) => room.setStoreDown(journal.isHolding(code)));
    });
  }

  async create(lobby: LobbyState, maker: Caller): Promise<string> {
    return (await this.make(lobby, maker, [])) as string;
  }

  /** For players in the quick-match queue. `null` if one of them has been given another room first. */
  createForTickets(lobby: LobbyState, maker: Caller): Promise<string | null> {
    const tickets = lobby.seats.map(({ id }) => id);
    return this.make(lobby, maker, tickets);
  }

  async join(code: string, account: Account, watch: boolean): Promise<Reservation> {
    const roomId = await this.locate(code);
    if (!roomId) throw new ApiError('not-found');
    // Said at once: the call would only time out, and after a restart the page is waiting to try again.
    if (!this.rooms.has(code) && !this.reachesOthers()) throw new ApiError('unavailable');
    const { player, publicName } = account;
    const answer = await reserveAt(roomId, { player, publicName, watch });
    if (typeof answer === 'string') throw new ApiError(answer);
    return answer;
  }

  hasSeat(code: string, playerId: string): boolean {
    const lobby = this.rooms.get(code)?.room.lobby;
    return lobby !== undefined && seatOf(lobby, playerId) !== undefined;
  }

  /** Takes up the rooms that nobody came back to, so that their matches end and they close. */
  async adoptOrphans(): Promise<void> {
    for (const code of await this.store.roomsToAdopt(this.journal.owner)) {
      await this.locate(code).catch((err) => log.error({ err }, 'a room could not be restored'));
    }
  }

  /** Does what the server's host has asked for from the command line. */
  async followOrders(): Promise<void> {
    const { roomsToClose, changedAccounts, deletedIds } = await this.store.standingOrders(this.journal.owner);
    for (const code of roomsToClose) {
      if (this.setAside.delete(code)) this.journal.write(code, { code, closed: true }, () => {});
      this.rooms.get(code)?.act((room) => room.close());
    }
    for (const id of deletedIds)
      for (const hosted of this.rooms.values()) hosted.act((room) => room.remove(id, 'left'));
    for (const account of changedAccounts) {
      const { id } = account.player;
      for (const hosted of this.rooms.values())
        hosted.act((room) =>
          account.banned
            ? room.remove(id, 'banned')
            : room.rename(id, playerIn(room.lobby.kind, account).name),
        );
    }
  }

  abandonAll(): void {
    for (const room of this.rooms.values()) room.abandon();
  }

  private async make(lobby: LobbyState, maker: Caller, tickets: readonly string[]): Promise<string | null> {
    const release = this.countRoomOf(maker);
    const { owner } = this.journal;
    let code: string | null = null;
    try {
      code = await this.store.createRoom(owner, { version: 1, lobby, match: null }, tickets);
      if (!code) return null;
      await this.open(code, owner);
      log.info({ kind: lobby.kind }, 'room created');
      return code;
    } finally {
      if (code && this.rooms.has(code)) this.makers.set(code, { playerId: maker.player.id, release });
      else release();
    }
  }

  /** A player's oldest abandoned room makes way for their new one, so nobody uses up what an address shares. */
  private countRoomOf({ player, address }: Caller): () => void {
    if (this.byPlayer.isReached(player.id)) {
      const own = [...this.makers].filter(([, { playerId }]) => playerId === player.id);
      const idle = own.map(([code]) => this.rooms.get(code)).filter((hosted) => hosted?.room.idle);
      const oldest = idle.find((hosted) => !hosted?.room.holdsResults) ?? idle[0];
      oldest?.act((room) => {
        this.uncount(room.code);
        room.close();
      });
    }
    const isFull = this.rooms.size >= LIMITS.roomsPerProcess;
    if (isFull || this.byPlayer.isReached(player.id) || this.byAddress.isReached(address))
      throw new ApiError('too-many', ROOM_POLICIES.private.emptyMs);
    const releases = [this.byPlayer.take(player.id), this.byAddress.take(address)];
    return () => {
      for (const release of releases) release();
    };
  }

  private uncount(code: string): void {
    this.makers.get(code)?.release();
    this.makers.delete(code);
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
    const { journal } = this;
    // An earlier life of this room still has writes waiting.
    if (journal.hasUnstored(code)) throw new ApiError('unavailable');
    const onGone = (): void => {
      this.rooms.delete(code);
      this.uncount(code);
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
    const hosted = stored && (await hostRoom({ roomId, code, stored, journal, onGone }).catch(setAside));
    if (!hosted) return;
    this.rooms.set(code, hosted);
    metrics.rooms.set(this.rooms.size);
    if (owner !== journal.owner) hosted.abandon();
    hosted.act((room) => (journal.isHolding(code) ? room.setStoreDown(true) : room.wake()));
  }
}
