// The least that a server of this game could do: acknowledge a move, and forward it to the other player.
import { WebSocketServer } from 'ws';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });

server.on('listening', () => console.log(`The relay is at http://127.0.0.1:${server.address().port}/`));
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('message', (text) => {
    const [move] = JSON.parse(text).moves;
    for (const each of room) each.send(JSON.stringify(each === socket ? { ack: move.seq } : { move }));
  });
});
