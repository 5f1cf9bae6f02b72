import { Client, type Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import type { Reservation } from '../../protocol/api.ts';
import { CHANNEL, type ClientMessage, type Dismissal, type ServerMessage } from '../../protocol/messages.ts';
import { call, type Trouble, troubleOf } from './api.ts';

const TICK_MS = 100;
const QUIET_MS = 2000;
/** The connection shows as lost when a ping has had no answer for `DOUBT_MS`, and is replaced after `GIVE_UP_MS`. */
const DOUBT_MS = 1500;
const GIVE_UP_MS = 6000;
const RETRY_MS = 600;
const PASSING: readonly Trouble[] = ['no-server', 'unavailable'];

export type ConnectionState = 'connecting' | 'online' | 'lost' | { readonly ended: Dismissal | Trouble };

function openSocket({ address, roomId, sessionId }: Reservation): Promise<Room> {
  const url = new URL('.', location.href);
  if (address.startsWith(':')) url.port = address.slice(1);
  else url.pathname += address.slice(1);
  return new Client(url.href).consumeSeatReservation({ name: '', processId: 'room', roomId, sessionId });
}

/** Keeps a socket to a room. The seat is tied to the player, so coming back is simply joining again. */
export class Connection {
  readonly state = signal<ConnectionState>('connecting');
  /** Whether the next join asks to watch. */
  watch: boolean;
  heardAt = 0;
  private readonly code: string;
  private readonly timer = setInterval(() => this.tick(performance.now()), TICK_MS);
  private onMessage: (message: ServerMessage) => void;
  private room: Room | null = null;
  /** Each attempt to join has a number, so that a late answer to an earlier attempt can be ignored. */
  private attempt = 0;
  private askedAt: number | null = null;

  constructor(code: string, onMessage: Connection['onMessage'], watch: boolean) {
    this.code = code;
    this.onMessage = onMessage;
    this.watch = watch;
    void this.join();
  }

  join(): Promise<void> {
    this.hangUp();
    const { value } = this.state;
    this.state.value = value === 'online' || value === 'lost' ? 'lost' : 'connecting';
    return this.enter();
  }

  /**
   * Joins again so that the room reads a new name or picture. The old socket closes last, so nobody sees the
   * player go.
   */
  async rejoin(): Promise<void> {
    const old = this.detach();
    await this.enter();
    old?.connection.close();
  }

  /**
   * Tells the room that the player is leaving, again after each reconnection, and closes once the room has let
   * them go.
   */
  leave(onLeft: () => void): void {
    this.watch = true;
    this.onMessage = ({ type }) => type === 'status' && this.send({ type: 'leave' });
    this.send({ type: 'leave' });
    this.state.subscribe((state) => {
      if (typeof state !== 'object') return;
      this.close();
      onLeft();
    });
  }

  close(): void {
    clearInterval(this.timer);
    this.hangUp();
  }

  send(message: ClientMessage): void {
    if (this.room?.connection.isOpen)
      this.room.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify(message)));
  }

  /** Only an unanswered ping counts as trouble. Mere silence does not, because a hidden tab's timers hardly run. */
  private tick(now: number): void {
    if (this.askedAt === null) {
      if (!this.room || now - this.heardAt < QUIET_MS) return;
      // After the device has slept, the screen may be out of date, so the connection shows as lost until the
      // server answers.
      if (now - this.heardAt > GIVE_UP_MS && !document.hidden) this.state.value = 'lost';
      this.askedAt = now;
      this.send({ type: 'ping' });
    } else if (now - this.askedAt > GIVE_UP_MS) {
      void this.join();
    } else if (now - this.askedAt > DOUBT_MS && this.state.value === 'online') {
      this.state.value = 'lost';
    }
  }

  private async enter(): Promise<void> {
    const { attempt } = this;
    this.askedAt = performance.now();
    try {
      const reservation = await call('join', { code: this.code, watch: this.watch });
      if (attempt !== this.attempt) return;
      const room = await openSocket(reservation);
      room.reconnection.enabled = false;
      if (attempt === this.attempt) this.listen(room);
      else room.connection.close();
    } catch (error) {
      if (attempt !== this.attempt) return;
      const trouble = troubleOf(error);
      if (PASSING.includes(trouble) || (this.heardAt && trouble === 'too-many')) this.retry();
      else this.end(trouble);
    }
  }

  private detach(): Room | null {
    const { room } = this;
    this.attempt++;
    this.askedAt = null;
    this.room = null;
    room?.removeAllListeners();
    room?.onMessage('*', () => {});
    return room;
  }

  private hangUp(): void {
    this.detach()?.connection.close();
  }

  private listen(room: Room): void {
    this.room = room;
    room.onLeave(() => this.retry());
    room.onMessage(CHANNEL, (message: ServerMessage) => {
      this.heardAt = performance.now();
      this.askedAt = null;
      if (message.type === 'dismissed') this.end(message.reason);
      else this.onMessage(message);
      // Every join ends with a status, so by then the whole room has arrived.
      if (message.type === 'status') this.state.value = 'online';
    });
  }

  private retry(): void {
    this.hangUp();
    const { attempt } = this;
    this.state.value = 'lost';
    setTimeout(() => attempt === this.attempt && this.join(), RETRY_MS * (0.5 + Math.random()));
  }

  private end(reason: Dismissal | Trouble): void {
    this.hangUp();
    this.state.value = { ended: reason };
  }
}
