// Thousands of light players in one process. Each knows its moves beforehand, and runs no rules meanwhile.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/core';
import { unpack } from 'msgpackr';
import { WebSocket } from 'ws';
import { solve } from '../../src/engine/solve.ts';
import { COUNTDOWN_MS } from '../../src/game/clock.ts';
import { readBoard } from '../../src/game/dealing.ts';
import { numberTiles, pairAt } from '../../src/game/tiles.ts';
import { CHANNEL } from '../../src/protocol/messages.ts';
import { post, until } from '../../tests/support/guests.ts';

const MOVE_GAP_MS = 1000 / 1.5;
const PAIRS = 42;
/** From a deal to the first move. */
export const LEAD_IN_MS = COUNTDOWN_MS + 200;
export const MATCH_MS = LEAD_IN_MS + PAIRS * MOVE_GAP_MS;

class LightPlayer {
  /** By `seq`, for the moves that have had no answer yet. */
  waitingSince = new Map();

  constructor(crowd, socket, header) {
    Object.assign(this, { crowd, socket, header });
    socket.on('error', () => {}).on('close', () => crowd.dropped++);
    crowd.players.push(this);
  }

  send(message) {
    this.socket.send(Buffer.concat([this.header, Buffer.from(JSON.stringify(message))]));
  }

  onAcknowledged(seq) {
    this.crowd.waits.push(performance.now() - this.waitingSince.get(seq));
    this.waitingSince.delete(seq);
  }

  /** At its own pace, whether or not the server keeps up. */
  play(round, pairs) {
    const start = performance.now() + LEAD_IN_MS + Math.random() * MOVE_GAP_MS;
    const move = (index) => {
      if (index >= pairs.length || this.socket.readyState !== WebSocket.OPEN) return;
      this.timer = setTimeout(
        () => {
          const seq = index + 1;
          this.waitingSince.set(seq, performance.now());
          this.send({ type: 'moves', round, moves: [{ type: 'take', tiles: pairs[index], seq }] });
          move(index + 1);
        },
        start + index * MOVE_GAP_MS - performance.now(),
      );
    };
    move(0);
  }

  /** A move that crosses the end of its match gets no answer. */
  stop() {
    clearTimeout(this.timer);
    this.waitingSince.clear();
  }
}

/** Asks again while the server is unavailable, as a page does. */
async function ask(url, route, body, headers) {
  let answer = null;
  await until(async () => {
    answer = await post(url, route, body, headers);
    return answer.error !== 'unavailable' || sleep(600);
  });
  if (answer.error) throw new Error(`${route} was refused: ${answer.error}`);
  return answer;
}

function solutionOf({ logs: [log] }) {
  const board = readBoard(log);
  const tiles = numberTiles(board);
  return solve(board, 'none').moves.map((move) => pairAt(tiles, move));
}

export class Crowd {
  players = [];
  /** How long each acknowledged move waited, in ms. */
  waits = [];
  dropped = 0;

  /** Two new players in a real room. Gives a function that starts their match, and a rematch after each. */
  async enterRoom(url, room) {
    const headers = { 'x-forwarded-for': `10.0.${room >> 8}.${room & 255}` };
    const signUp = async () => {
      const { token } = await ask(url, 'sign-up', { language: 'en' }, headers);
      return { ...headers, authorization: `Bearer ${token}` };
    };
    const [host, guest] = [await signUp(), await signUp()];
    const { code } = await ask(url, 'create-room', { kind: 'private' }, host);
    const players = [await this.sit(url, code, host), await this.sit(url, code, guest)];
    const start = () => {
      for (const player of players) {
        player.stop();
        player.send({ type: 'ready', ready: true });
      }
    };
    for (const [seat, player] of players.entries()) {
      player.socket.on('message', (frame) => {
        const { type, round, record, actions = [] } = unpack(frame.subarray(2));
        if (type === 'match') player.play(round, solutionOf(record));
        for (const { seq } of actions.filter((action) => action.seat === seat && action.seq)) {
          if (!player.waitingSince.has(seq)) continue;
          player.onAcknowledged(seq);
          if (seq === PAIRS) start();
        }
      });
    }
    return start;
  }

  /** The same moves at the same pace, at the bare relay. */
  async enterRelay(url, room) {
    const open = () => new LightPlayer(this, new WebSocket(new URL(`/${room}`, url)), Buffer.alloc(0));
    const players = [open(), open()];
    await Promise.all(players.map(({ socket }) => once(socket, 'open')));
    for (const player of players) {
      player.socket.on('message', (text) => {
        const { ack } = JSON.parse(text);
        if (ack) player.onAcknowledged(ack);
      });
    }
    const pairs = Array.from({ length: PAIRS }, (_, pair) => [pair + 1, 2 * PAIRS - pair]);
    return () => {
      for (const player of players) player.play(1, pairs);
    };
  }

  /** How long each move that has had no answer has waited so far. */
  get unanswered() {
    const now = performance.now();
    return this.players.flatMap(({ waitingSince }) => [...waitingSince.values()].map((since) => now - since));
  }

  leave() {
    for (const player of this.players) {
      player.stop();
      player.send({ type: 'leave' });
    }
  }

  hangUp() {
    for (const player of this.players) {
      player.stop();
      player.socket.terminate();
    }
  }

  async sit(url, code, headers) {
    const { roomId, sessionId } = await ask(url, 'join', { code, watch: false }, headers);
    const socket = new WebSocket(new URL(`/play/room/${roomId}?sessionId=${sessionId}`, url), { headers });
    await once(socket, 'message');
    socket.send(Buffer.from([Protocol.JOIN_ROOM]));
    return new LightPlayer(this, socket, Buffer.from([Protocol.ROOM_DATA_BYTES, CHANNEL]));
  }
}
