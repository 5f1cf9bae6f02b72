// Thousands of light players in one process. Each knows its moves beforehand, and runs no rules meanwhile.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/core';
import { unpack } from 'msgpackr';
import { WebSocket } from 'ws';
import { CHANNEL } from '../src/protocol/messages.ts';
import { clearingActions } from '../tests/support/campaigns.ts';
import { Guest } from '../tests/support/guests.ts';

const MOVE_GAP_MS = 1000 / 1.5;
const AT_ONCE = 25;

class LightPlayer {
  sentAt = [];
  moves = [];

  constructor(socket, header, acknowledged) {
    Object.assign(this, { socket, header, acknowledged });
  }

  send(message) {
    this.socket.send(Buffer.concat([this.header, Buffer.from(JSON.stringify(message))]));
  }

  onAcknowledged(seq) {
    this.acknowledged.push({ at: performance.now(), ms: performance.now() - this.sentAt[seq] });
  }

  async play() {
    const start = performance.now() + Math.random() * MOVE_GAP_MS;
    for (const [index, { tiles }] of this.moves.entries()) {
      await sleep(Math.max(0, start + index * MOVE_GAP_MS - performance.now()));
      this.sentAt[index + 1] = performance.now();
      this.send({ type: 'moves', round: 1, moves: [{ type: 'take', tiles, seq: index + 1 }] });
    }
  }
}

async function inBatches(count, make) {
  const made = [];
  while (made.length < count) {
    const length = Math.min(AT_ONCE, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, index) => make(made.length + index)))));
  }
  return made;
}

async function seat(guest, code, acknowledged) {
  const { roomId, sessionId } = await guest.call('join', { code, watch: false });
  const socket = new WebSocket(new URL(`/play/room/${roomId}?sessionId=${sessionId}`, guest.url), {
    headers: guest.headers,
  });
  const player = new LightPlayer(socket, Buffer.from([Protocol.ROOM_DATA_BYTES, CHANNEL]), acknowledged);
  await once(socket, 'message');
  socket.on('message', (frame) => {
    const message = unpack(frame.subarray(2));
    if (message.type === 'match') socket.emit('dealt', message);
    for (const { seat, seq } of message.actions ?? [])
      if (seat === player.seat && seq) player.onAcknowledged(seq);
  });
  socket.send(Buffer.from([Protocol.JOIN_ROOM]));
  return player;
}

/** Pairs of players in real rooms, each with a function that plays their match. */
export function gatherInRooms(url, count, acknowledged) {
  return inBatches(count, async (room) => {
    const headers = { 'x-forwarded-for': `10.0.${room >> 8}.${room & 255}` };
    const guests = [await Guest.signUp(url, headers), await Guest.signUp(url, headers)];
    const { code } = await guests[0].call('create-room', { kind: 'private' });
    const players = [await seat(guests[0], code, acknowledged), await seat(guests[1], code, acknowledged)];
    const play = async () => {
      for (const player of players) player.send({ type: 'ready', ready: true });
      const [{ record }] = await once(players[0].socket, 'dealt');
      const moves = clearingActions(record);
      for (const [seat, player] of players.entries()) Object.assign(player, { seat, moves });
      await sleep(3200);
      await Promise.all(players.map((player) => player.play()));
    };
    return { players, play };
  });
}

/** The same, at the bare relay. */
export function gatherAtRelay(url, count, acknowledged) {
  return inBatches(count, async (room) => {
    const players = [0, 1].map(
      () => new LightPlayer(new WebSocket(new URL(`/${room}`, url)), Buffer.alloc(0), acknowledged),
    );
    await Promise.all(players.map(({ socket }) => once(socket, 'open')));
    for (const player of players) {
      player.moves = Array.from({ length: 42 }, (_, pair) => ({ tiles: [pair + 1, 84 - pair] }));
      player.socket.on('message', (text) => {
        const { ack } = JSON.parse(text);
        if (ack) player.onAcknowledged(ack);
      });
    }
    return {
      players,
      play: () => sleep(3200).then(() => Promise.all(players.map((player) => player.play()))),
    };
  });
}
