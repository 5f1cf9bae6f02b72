import { type Client, Room as ColyseusRoom, matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import type { ApiErrorCode, Reservation } from '../../protocol/api.ts';
import { CHANNEL, clientMessageSchema, type Dismissal, type ServerMessage } from '../../protocol/messages.ts';
import { personIn } from '../callers.ts';
import { newId } from '../ids.ts';
import type { Journal } from '../journal/journal.ts';
import { log } from '../log.ts';
import { Room } from '../rooms/room.ts';
import type { Account } from '../store/players.ts';
import type { StoredRoom } from '../store/rooms.ts';
import type { DeckDealer } from '../worker/deck-dealer.ts';
import { silenceOf } from './sockets.ts';

const ROOM_TYPE = 'match';
/** A page reconnects after any close unless it was sent a dismissal first, so one code serves for all. */
const CLOSE_CODE = 4000;
const frameSchema = v.pipe(v.string(), v.parseJson(), clientMessageSchema);

interface SocketRoomOptions {
  readonly roomId: string;
  readonly code: string;
  readonly stored: StoredRoom;
  readonly journal: Journal;
  readonly dealer: DeckDealer;
  readonly onGone: () => void;
}

interface Entrance extends Omit<Account, 'banned'> {
  readonly watch: boolean;
}

/** Gives a `Room` its sockets, its timer and its journal. A person's new connection replaces their old one. */
export class SocketRoom extends ColyseusRoom {
  override autoDispose = false;
  /** Our rooms have no Colyseus state to send, but without a rate of its own Colyseus would tick 60 times a second. */
  override patchRate = 60_000;
  private readonly sockets = new Map<string, Client>();
  room!: Room;
  private onGone!: () => void;
  private timer?: NodeJS.Timeout;
  private timerAt = Number.POSITIVE_INFINITY;
  private gone = false;

  override onCreate({ roomId, code, stored, journal, dealer, onGone }: SocketRoomOptions): void {
    this.roomId = roomId;
    this.onGone = onGone;
    this.room = new Room(code, stored, {
      now: () => performance.now(),
      secret: newId,
      store: (change, onStored) => journal.write(code, change, (rated) => this.act(() => onStored(rated))),
      dealDeck: (request, onDealt) =>
        dealer.ask(request).then(
          (record) => this.act(() => onDealt(record)),
          (err) => this.fail(err),
        ),
      send: (to, message) => this.deliver(to, message),
      dismiss: (id, reason) => this.dismiss(id, reason),
      close: () => this.abandon(),
    });
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Buffer) => {
      const message = v.safeParse(frameSchema, bytes.toString(), { abortEarly: true });
      if (message.success && this.isCurrent(client))
        this.act(() => this.room.receive(client.userData, message.output));
    });
  }

  /** Called through the matchmaker, from this process or another. */
  async reserve(entrance: Entrance): Promise<Reservation | ApiErrorCode> {
    const refusal = this.room.refusal(entrance.person.id, entrance.watch);
    if (refusal) return refusal;
    const { roomId } = this;
    const { sessionId } = await matchMaker.reserveSeatFor({ roomId } as never, entrance);
    return { roomId, sessionId, address: matchMaker.publicAddress };
  }

  override onJoin(client: Client, entrance: Entrance): void {
    const person = personIn(this.room.lobby.kind, entrance);
    const silence = silenceOf(this.sockets.get(person.id));
    if (silence > 0) this.act(() => this.room.disconnect(person.id, silence));
    this.dismiss(person.id, 'replaced');
    client.userData = person.id;
    this.sockets.set(person.id, client);
    this.act(() => this.room.connect(person, entrance.watch));
  }

  override onLeave(client: Client): void {
    if (!this.isCurrent(client)) return;
    this.sockets.delete(client.userData);
    this.act(() => this.room.disconnect(client.userData, silenceOf(client)));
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
    // The socket closes a moment later, because Colyseus holds back messages to a client that is still joining.
    setTimeout(() => client.leave(CLOSE_CODE), 1000);
  }

  /** Every call into the room goes through here. If one throws, only this room's pages have to reconnect. */
  act(step: (room: Room) => unknown): void {
    if (this.gone) return;
    try {
      step(this.room);
      this.schedule();
    } catch (err) {
      this.fail(err);
    }
  }

  private fail(err: unknown): void {
    log.error({ err }, 'a room failed, and will be restored from the database');
    this.abandon();
  }

  /** Most moves only postpone the next deadline. Letting the timer fire early is cheaper than resetting it each time. */
  private schedule(): void {
    const { wakeAt } = this.room;
    if (this.gone || wakeAt >= this.timerAt) return;
    clearTimeout(this.timer);
    this.timerAt = wakeAt;
    const wake = (): void => {
      this.timerAt = Number.POSITIVE_INFINITY;
      this.act(() => this.room.wakeAt <= performance.now() && this.room.wake());
    };
    this.timer = setTimeout(wake, Math.max(0, Math.ceil(wakeAt - performance.now())));
  }
}

matchMaker.defineRoomType(ROOM_TYPE, SocketRoom);

/** This needs nothing outside the process, so a failure means that the stored room cannot be played. */
export async function startSocketRoom(options: SocketRoomOptions): Promise<SocketRoom> {
  await matchMaker.createRoom(ROOM_TYPE, options);
  return matchMaker.getLocalRoomById(options.roomId) as SocketRoom;
}

/** Reserves a place in the room, in whichever process has it. */
export function reserveAt(roomId: string, entrance: Entrance): Promise<Reservation | ApiErrorCode> {
  return matchMaker
    .remoteRoomCall<SocketRoom, 'reserve'>(roomId, 'reserve', [entrance])
    .catch(() => 'unavailable');
}
