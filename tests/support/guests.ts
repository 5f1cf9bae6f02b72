// Players over real HTTP and sockets, with the page's own room logic and without its screens.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { PROTOCOL_HEADER, PROTOCOL_VERSION } from '../../src/protocol/api.ts';
import { CHANNEL } from '../../src/protocol/messages.ts';
import { RoomClient } from '../../src/web/net/room-client.ts';
import { nextTake } from './matches.ts';

export const API_HEADERS = {
  'content-type': 'application/json',
  [PROTOCOL_HEADER]: String(PROTOCOL_VERSION),
};

/** The answer's JSON, which for a refusal is `{ error }`. */
export async function post(url, route, body = {}, headers = {}) {
  const request = {
    method: 'POST',
    headers: { ...API_HEADERS, ...headers },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(8000),
  };
  return (await fetch(`${url}api/${route}`, request)).json();
}

export async function until(isSo, what = String(isSo)) {
  for (const end = Date.now() + 40_000; !(await isSo()); await sleep(20)) {
    if (Date.now() > end) throw new Error(`Never came true: ${what}`);
  }
}

const everyone = new Set();

/** Hangs up every guest, or with a `url` only those of that server. */
export function sendEveryoneHome(url = undefined) {
  for (const guest of everyone) if (!url || guest.url === url) guest.hangUp();
}

export class Guest {
  heard = [];
  socket = null;
  /** The room to come back to whenever the socket closes, as a page does. */
  returnsTo = null;

  static async signUp(url, headers = {}) {
    const { token } = await post(url, 'sign-up', { language: 'en' }, headers);
    const { player } = await post(url, 'profile', {}, { ...headers, authorization: `Bearer ${token}` });
    return new Guest(url, token, player.id, headers);
  }

  constructor(url, token, id, headers = {}) {
    Object.assign(this, { url, token, id, headers });
    this.client = new RoomClient(
      id,
      (message) => this.send(message),
      () => {},
    );
  }

  get match() {
    return this.client.follower?.confirmed;
  }

  get running() {
    return this.client.clock.read(performance.now()).startsIn === 0;
  }

  call(route, body = {}) {
    return post(this.url, route, body, { ...this.headers, authorization: `Bearer ${this.token}` });
  }

  /** Resolves with the reservation once the room has arrived, or with the refusal. */
  async join(code, watch = false) {
    const reservation = await this.call('join', { code, watch });
    if (reservation.error) return reservation;
    const { address, roomId, sessionId } = reservation;
    const endpoint = address.startsWith(':') ? `http://127.0.0.1${address}` : new URL(address, this.url).href;
    const socket = await new Client(endpoint, { headers: this.headers }).consumeSeatReservation({
      name: '',
      processId: 'room',
      roomId,
      sessionId,
    });
    socket.reconnection.enabled = false;
    this.socket = socket;
    everyone.add(this);
    this.timer ??= setInterval(() => this.client.tick(performance.now()), 100);
    await new Promise((arrived) => {
      socket.onMessage(CHANNEL, (message) => {
        this.heard.push(message);
        this.client.receive(message, performance.now());
        if (message.type === 'status' || message.type === 'dismissed') arrived();
      });
      socket.onLeave(() => {
        arrived();
        if (this.socket !== socket) return;
        this.socket = null;
        void this.comeBack();
      });
    });
    return reservation;
  }

  /** A restored match tells everyone when its clock starts again, and that can end `join` before the match has come. */
  async joinMatch(code) {
    const answer = await this.join(code);
    if (!answer.error) await until(() => this.match);
    return answer;
  }

  async comeBack() {
    while (this.returnsTo && !this.socket) {
      await sleep(400);
      if (this.returnsTo) await this.join(this.returnsTo).catch(() => {});
    }
  }

  send(message) {
    if (this.socket?.connection.isOpen) this.socket.sendBytes(CHANNEL, Buffer.from(JSON.stringify(message)));
  }

  take() {
    const move = this.client.follower && nextTake(this.client.follower.mine);
    return move && this.client.play(move, performance.now());
  }

  /** Takes pairs at the fastest allowed pace until the server has confirmed `count`, or the match is over. */
  async takePairs(count = Number.POSITIVE_INFINITY) {
    await until(async () => {
      const { mine, confirmed, seat } = this.client.follower;
      if (mine.player.pairs < count && this.take()) await sleep(85);
      return confirmed.standings || confirmed.players[seat].pairs >= count;
    });
  }

  hangUp() {
    this.returnsTo = null;
    clearInterval(this.timer);
    this.timer = undefined;
    this.socket?.connection.close();
    everyone.delete(this);
  }
}

export function signUp(url, count, headers = {}) {
  return Promise.all(Array.from({ length: count }, () => Guest.signUp(url, headers)));
}

export async function startMatch(guests, options = undefined) {
  const { code } = await guests[0].call('create-room', { kind: 'private', options });
  for (const guest of guests) await guest.join(code);
  for (const guest of guests) guest.send({ type: 'ready', ready: true });
  await until(() => guests.every((guest) => guest.running));
  return code;
}

export async function startQuickMatch(guests) {
  const codes = await Promise.all(
    guests.map(async (guest) => {
      let code = null;
      await until(async () => {
        ({ code } = await guest.call('quick-match', { want: 'person' }));
        return code ?? sleep(200);
      });
      await guest.join(code);
      return code;
    }),
  );
  await until(() => guests.every((guest) => guest.running));
  return codes;
}
