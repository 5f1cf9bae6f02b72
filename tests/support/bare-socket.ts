// Sockets with no client library behind them, for tests that send or withhold frames themselves.
import { WebSocket } from 'ws';

const JOIN_ROOM = 10;

/** Gives `null` if the server refuses the socket. */
export function openSocket(url, headers = {}, autoPong = true) {
  const socket = new WebSocket(url, { headers, autoPong });
  return new Promise((done) => socket.on('open', () => done(socket)).on('error', () => done(null)));
}

export async function socketInRoom(guest, code, autoPong = true) {
  const { roomId, sessionId } = await guest.call('join', { code, watch: true });
  const socket = await openSocket(
    `${guest.url}play/room/${roomId}?sessionId=${sessionId}`,
    guest.headers,
    autoPong,
  );
  socket.send(Buffer.from([JOIN_ROOM]));
  return socket;
}
