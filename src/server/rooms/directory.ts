import { matchMaker } from '@colyseus/core';
import { ApiError, type Reservation } from '../../protocol/api.ts';
import type { Player } from '../../protocol/players.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../protocol/room-code.ts';
import { randomText } from '../ids.ts';
import { CountLimit, LIMITS } from '../limits.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';
import type { Journal } from '../store/journal.ts';
import { claimRoom, insertRoom, type LobbyState, loadRoom, roomsToAdopt } from '../store/rooms.ts';
import type { Database } from '../store/tables.ts';
import { ROOM_TYPE, SocketRoom, type SocketRoomOptions } from './socket-room.ts';

/** With its owner in the id, a room that has moved is never mistaken for the one left behind. */
function roomIdOf(code: string, owner: string): string {
  return `${code}-${owner}`;
}

/** Makes rooms and finds them by code. The database says who owns a room; Colyseus carries the call there. */
export class Directory {
  private readonly db: Database;
  private readonly journal: Journal;
  private readonly reachesOthers: () => boolean;
  private readonly opening = new Map<string, Promise<void>>();
  private readonly rooms = new Map<string, SocketRoom>();
  private readonly byAddress = new CountLimit(LIMITS.roomsPerAddress);

  constructor(db: Database, journal: Journal, reachesOthers: () => boolean) {
    this.reachesOthers = reachesOthers;
    this.db = db;
    this.journal = journal;
    matchMaker.defineRoomType(ROOM_TYPE, SocketRoom);
    journal.on('deposed', () => this.abandonAll());
    journal.on('health', (down) => {
      for (const room of this.rooms.values()) room.setStoreDown(down);
    });
  }

  /** `alongside` runs in the transaction that claims the code, and stops the room by throwing. */
  async create(
    lobby: LobbyState,
    address: string,
    alongside?: (tx: Database, code: string) => Promise<void>,
  ): Promise<string> {
    const release = this.rooms.size < LIMITS.roomsPerProcess && this.byAddress.take(address);
    if (!release) throw new ApiError('too-many');
    try {
      const { owner } = this.journal;
      const code = await this.db.transaction().execute(async (tx) => {
        let free: string;
        do free = randomText(CODE_ALPHABET, CODE_LENGTH);
        while (!(await insertRoom(tx, free, owner, { version: 1, lobby, match: null })));
        await alongside?.(tx, free);
        return free;
      });
      await this.open(code, owner, release);
      log.info({ kind: lobby.kind }, 'room created');
      return code;
    } catch (error) {
      release();
      throw error;
    }
  }

  async join(code: string, player: Player, watch: boolean): Promise<Reservation> {
    const roomId = await this.locate(code);
    if (!roomId) throw new ApiError('not-found');
    // Said at once: the call would only time out, and after a restart the page is waiting to try again.
    if (!this.rooms.has(code) && !this.reachesOthers()) throw new ApiError('unavailable');
    const answer = await matchMaker
      .remoteRoomCall<SocketRoom, 'reserve'>(roomId, 'reserve', [{ player, watch }])
      .catch(() => 'unavailable' as const);
    if (typeof answer === 'string') throw new ApiError(answer);
    return answer;
  }

  hasSeat(code: string, playerId: string): boolean {
    return this.rooms.get(code)?.hasSeat(playerId) ?? false;
  }

  /** Takes up the rooms that nobody came back to, so that their matches end and they close. */
  async adoptOrphans(): Promise<void> {
    for (const code of await roomsToAdopt(this.db, this.journal.owner, Date.now())) {
      await this.locate(code).catch((err) => log.error({ err }, 'a room could not be restored'));
    }
  }

  abandonAll(): void {
    for (const room of this.rooms.values()) room.abandon();
  }

  private async locate(code: string): Promise<string | undefined> {
    const local = this.rooms.get(code);
    if (local) return local.roomId;
    const self = this.journal.owner;
    const owner = await claimRoom(this.db, code, self, this.journal.leasesAreFair ? Date.now() : 0);
    if (owner === self) await this.open(code, owner);
    return owner && roomIdOf(code, owner);
  }

  private open(code: string, owner: string, release?: () => void): Promise<void> {
    if (this.rooms.has(code)) return Promise.resolve();
    const opening =
      this.opening.get(code) ?? this.load(code, owner, release).finally(() => this.opening.delete(code));
    this.opening.set(code, opening);
    return opening;
  }

  private async load(code: string, owner: string, release?: () => void): Promise<void> {
    const { journal } = this;
    // An earlier life of this room may still have writes waiting.
    await journal.drained();
    const onGone = (): void => {
      this.rooms.delete(code);
      metrics.rooms.set(this.rooms.size);
      release?.();
    };
    const roomId = roomIdOf(code, owner);
    const options: SocketRoomOptions = {
      roomId,
      code,
      stored: await loadRoom(this.db, code),
      journal,
      onGone,
    };
    await matchMaker.createRoom(ROOM_TYPE, options).catch((err) => {
      log.error({ err }, 'a stored room cannot be played, and is closed');
      journal.write({ code, closed: true }, () => {});
      throw new ApiError('not-found');
    });
    const room = matchMaker.getLocalRoomById(roomId) as SocketRoom;
    this.rooms.set(code, room);
    metrics.rooms.set(this.rooms.size);
    if (owner === journal.owner) room.start(journal.down);
    else room.abandon();
  }
}
