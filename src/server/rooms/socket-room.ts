import { type Client, Room as ColyseusRoom, matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import type { ApiErrorCode, Reservation } from '../../protocol/api.ts';
import { CHANNEL, clientMessageSchema, type Dismissal, type ServerMessage } from '../../protocol/messages.ts';
import type { Player } from '../../protocol/players.ts';
import { newId } from '../ids.ts';
import { log } from '../log.ts';
import type { Journal } from '../store/journal.ts';
import type { StoredRoom } from '../store/rooms.ts';
import { seatOf } from './lobby.ts';
import { Room } from './room.ts';
import { silenceOf } from './sockets.ts';

export const ROOM_TYPE = 'match';
/** Any close but a dismissal makes the page come back, so the code tells it nothing. */
const CLOSE_CODE = 4000;
const frameSchema = v.pipe(v.string(), v.parseJson(), clientMessageSchema);

export interface SocketRoomOptions {
  readonly roomId: string;
  readonly code: string;
  readonly stored: StoredRoom;
  readonly journal: Journal;
  readonly onGone: () => void;
}

interface Entrance {
  readonly player: Player;
  readonly watch: boolean;
}

/** Gives a `Room` its sockets, its timer and its journal. Seats belong to players, not to connections. */
export class SocketRoom extends ColyseusRoom {
  override autoDispose = false;
  /** There is no state to patch, but with no rate at all Colyseus ticks at 60 Hz. */
  override patchRate = 60_000;
  private readonly sockets = new Map<string, Client>();
  private room!: Room;
  private onGone!: () => void;
  private timer?: NodeJS.Timeout;
  private timerAt = Number.POSITIVE_INFINITY;
  private gone = false;

  override onCreate({ roomId, code, stored, journal, onGone }: SocketRoomOptions): void {
    this.roomId = roomId;
    this.onGone = onGone;
    this.room = new Room(code, stored, {
      now: () => performance.now(),
      secret: newId,
      store: (change, onStored) => journal.write(change, (rated) => this.run(() => onStored(rated))),
      send: (to, message) => this.deliver(to, message),
      dismiss: (id, reason) => this.dismiss(id, reason),
      close: () => this.abandon(),
    });
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Buffer) => {
      const message = v.safeParse(frameSchema, bytes.toString());
      if (message.success && this.isCurrent(client))
        this.run(() => this.room.receive(client.userData, message.output));
    });
  }

  /** Called through the matchmaker, from this process or another. */
  async reserve(entrance: Entrance): Promise<Reservation | ApiErrorCode> {
    const refusal = this.room.refusal(entrance.player.id, entrance.watch);
    if (refusal) return refusal;
    const { roomId } = this;
    const { sessionId } = await matchMaker.reserveSeatFor({ roomId } as never, entrance);
    return { roomId, sessionId, address: matchMaker.publicAddress };
  }

  hasSeat(playerId: string): boolean {
    return seatOf(this.room.lobby, playerId) !== undefined;
  }

  override onJoin(client: Client, { player, watch }: Entrance): void {
    const silence = silenceOf(this.sockets.get(player.id));
    if (silence > 0) this.run(() => this.room.disconnect(player.id, silence));
    this.dismiss(player.id, 'replaced');
    client.userData = player.id;
    this.sockets.set(player.id, client);
    this.run(() => this.room.connect(player, watch));
  }

  override onLeave(client: Client): void {
    if (!this.isCurrent(client)) return;
    this.sockets.delete(client.userData);
    this.run(() => this.room.disconnect(client.userData, silenceOf(client)));
  }

  /** Not part of `onCreate`, because Colyseus lets a room close only once it has been created. */
  start(storeDown: boolean): void {
    this.run(() => (storeDown ? this.room.setStoreDown(true) : this.room.wake()));
  }

  setStoreDown(down: boolean): void {
    this.run(() => this.room.setStoreDown(down));
  }

  /** Lets go of the room in this process. What is stored stays, and its pages come back to it. */
  abandon(): void {
    if (this.gone) return;
    this.gone = true;
    clearTimeout(this.timer);
    this.onGone();
    void this.disconnect(CLOSE_CODE);
  }

  private isCurrent(client: Client): boolean {
    return this.sockets.get(client.userData) === client;
  }

  private deliver(to: string | null, message: ServerMessage): void {
    if (to === null) this.broadcast(CHANNEL, message);
    else this.sockets.get(to)?.send(CHANNEL, message);
  }

  private dismiss(id: string, reason: Dismissal): void {
    const client = this.sockets.get(id);
    if (!client) return;
    this.deliver(id, { type: 'dismissed', reason });
    this.sockets.delete(id);
    // After a moment, because one that is still joining is sent nothing until it has answered.
    setTimeout(() => client.leave(CLOSE_CODE), 1000);
  }

  /** Every way into the room passes here, so that a fault costs one room a reconnection and no more. */
  private run(step: () => void): void {
    if (this.gone) return;
    try {
      step();
      this.schedule();
    } catch (err) {
      log.error({ err }, 'a room failed, and will be restored from the database');
      this.abandon();
    }
  }

  /** Most moves only put the next deadline off, so a timer that is early is left to fire. */
  private schedule(): void {
    const { wakeAt } = this.room;
    if (this.gone || wakeAt >= this.timerAt) return;
    clearTimeout(this.timer);
    this.timerAt = wakeAt;
    const wake = (): void => {
      this.timerAt = Number.POSITIVE_INFINITY;
      this.run(() => this.room.wakeAt <= performance.now() && this.room.wake());
    };
    this.timer = setTimeout(wake, Math.max(0, Math.ceil(wakeAt - performance.now())));
  }
}
