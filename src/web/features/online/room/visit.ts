import { batch, signal } from '@preact/signals';
import { unconfirmedSchema } from '../../../../protocol/match-record.ts';
import type { ClientMessage, RoomView, ServerMessage } from '../../../../protocol/messages.ts';
import { firstVersion, readStored, removeStored, writeStored } from '../../../storage/store.ts';
import { Race } from '../match/race.ts';
import { tellOfChat } from './chat.tsx';
import { ChatLog } from './chat-log.ts';
import { Connection } from './connection.ts';
import { RoomClient } from './room-client.ts';

const TICK_MS = 100;
const UNCONFIRMED_KEY = 'unconfirmed';

/** The room of a match that this tab went away from, with the Back button, and can still return to. */
export const unfinishedRoom = signal<string | undefined>();

/** This tab's stay in one room: it joins the socket, the rules and the screens. */
export class Visit {
  readonly playerId: string;
  readonly connection: Connection;
  readonly chat = new ChatLog();
  readonly view = signal<RoomView | null>(null);
  /** The match on the screen, from its countdown until its results are put away. */
  readonly race = signal<Race | null>(null);
  readonly storeDown = signal(false);
  private readonly client: RoomClient;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly listening = new AbortController();

  constructor(code: string, playerId: string) {
    this.playerId = playerId;
    this.connection = new Connection(code, (message) => batch(() => this.receive(message)));
    const left = readStored(UNCONFIRMED_KEY, firstVersion(unconfirmedSchema));
    if (left) removeStored(UNCONFIRMED_KEY);
    const send = (message: ClientMessage): void => this.send(message);
    this.client = new RoomClient(
      playerId,
      send,
      (news) => this.race.value?.show(news),
      left?.code === code ? left : undefined,
    );
    const keepUnconfirmed = (): void => {
      const unconfirmed = { version: 1, code, ...this.client.unconfirmed };
      if (unconfirmed.moves?.length) writeStored(UNCONFIRMED_KEY, unconfirmed);
    };
    addEventListener('pagehide', keepUnconfirmed, { signal: this.listening.signal });
    void this.connection.join();
  }

  send(message: ClientMessage): void {
    this.connection.send(message);
  }

  /** Outside a match this gives up the seat. In one it is only a dropped connection, which can come back. */
  end(): void {
    const racing = this.race.value?.mine && !this.race.value.over;
    unfinishedRoom.value = racing ? this.view.value?.code : undefined;
    if (!racing) this.send({ type: 'leave' });
    this.putRaceAway();
    this.listening.abort();
    clearInterval(this.timer);
    this.connection.close();
  }

  putRaceAway(): void {
    this.race.value?.stop();
    this.race.value = null;
  }

  private receive(message: ServerMessage): void {
    const { client } = this;
    const lastRound = client.round;
    client.receive(message, performance.now());
    this.view.value = client.view;
    this.storeDown.value = client.storeDown;
    const seat = client.view?.seats.find(({ id }) => id === this.playerId);
    if (message.type === 'room') this.connection.watch = !seat;
    if (message.type === 'chat') {
      this.chat.add(message.from, message.said);
      tellOfChat(this, message.from, message.said);
    }
    if (client.round !== lastRound && client.follower) {
      this.putRaceAway();
      const { confirmed, seat: played } = client.follower;
      // A finished match is shown only to one who played it, and has not yet asked for the next.
      if (!confirmed.standings || (played !== null && !seat?.ready)) this.race.value = new Race(client);
    }
    this.race.value?.tick();
  }

  private tick(): void {
    const now = performance.now();
    this.connection.tick(now);
    batch(() => {
      this.client.tick(now);
      this.race.value?.tick();
    });
  }
}
