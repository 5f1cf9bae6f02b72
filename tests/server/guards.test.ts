import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { afterAll, afterEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { REQUESTS } from '../../src/protocol/api.ts';
import { LIMITS } from '../../src/server/limits.ts';
import '../support/boards.ts';
import { startCommand } from '../support/command.ts';
import { API_HEADERS, post, sendEveryoneHome, signUp, startMatch, until } from '../support/guests.ts';

const server = await startCommand(['--trust-proxy']);
afterEach(async () => {
  sendEveryoneHome();
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
  expect(server.output()).not.toContain('"level":50');
});
afterAll(() => server.stop());

let addresses = 0;
/** The header by which the trusted proxy gives a test an address, and so limits, of its own. */
const newAddress = () => ({ 'x-forwarded-for': `forged, 203.0.113.${++addresses}` });
const repeat = async (count, act) => {
  const results = [];
  for (let n = 0; n < count; n++) results.push(await act(n));
  return results;
};

function openSocket(path, headers = {}) {
  const socket = new WebSocket(new URL(path, server.url), { headers });
  return new Promise((done) => socket.on('open', () => done(socket)).on('error', () => done(null)));
}

async function socketInRoom(guest, code) {
  const { roomId, sessionId } = await guest.call('join', { code, watch: true });
  const socket = await openSocket(`/play/room/${roomId}?sessionId=${sessionId}`, guest.headers);
  socket.send(Buffer.from([10]));
  return socket;
}

test.each([
  'GET /healthz HTTP/1.1\r\nHost: a b',
  'POST /api/sign-up HTTP/1.1\r\nHost: a b\r\nOrigin: http://a b\r\nX-Forwarded-Proto: https, http',
  'POST /matchmake/create/match HTTP/1.1\r\nHost: a b\r\nX-Forwarded-Proto: https, http',
  'GET //[ HTTP/1.1\r\nHost: a b\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
  'GET /x/constructor?sessionId=__proto__ HTTP/1.1\r\nHost: a b\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
])('%j is answered', async (head) => {
  const socket = connect(new URL(server.url).port, '127.0.0.1');
  socket.write(`${head}\r\n\r\n`);
  expect(String((await once(socket, 'data'))[0])).toMatch(/^HTTP\/1.1 [124]/);
  socket.destroy();
});

test('the page has a content security policy, and the API answers no other origin or version', async () => {
  expect((await fetch(server.url)).headers.get('content-security-policy')).toContain("default-src 'self'");
  const signUpWith = (headers) => post(server.url, 'sign-up', { language: 'zh' }, headers);
  expect(await signUpWith({ origin: 'https://elsewhere.example' })).toEqual({ error: 'bad-origin' });
  expect(await signUpWith({ 'lianliankan-protocol': '0' })).toEqual({ error: 'outdated' });
  expect(await signUpWith({ origin: server.url.slice(0, -1) })).toHaveProperty('token');
  expect(
    await openSocket('/play/room/x?sessionId=123456789', { origin: 'https://elsewhere.example' }),
  ).toBeNull();
});

test('a body that is huge or no JSON is refused, and so is a made-up token', async () => {
  const send = async (body) =>
    (await fetch(`${server.url}api/sign-up`, { method: 'POST', headers: API_HEADERS, body })).status;
  expect([await send(' '.repeat(LIMITS.bodyBytes + 1)), await send('{"language":')]).toEqual([413, 400]);
  expect(await post(server.url, 'profile', {}, { authorization: `Bearer ${'A'.repeat(20)}` })).toEqual({
    error: 'unknown-player',
  });
});

test('no JSON makes a route fail', async () => {
  const guests = await signUp(server.url, 6, newAddress());
  const field = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(true, 0, 'a\u0000', '\ud800', 'private', 'nothing'),
  );
  const fields = Object.fromEntries(
    ['id', 'code', 'watch', 'name', 'avatar', 'kind', 'day', 'record'].map((name) => [name, field]),
  );
  const routes = fc.constantFrom(
    ...Object.keys(REQUESTS).filter((route) => route !== 'delete-profile'),
    'constructor',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.nat(5),
      routes,
      fc.oneof(fc.record(fields), fc.jsonValue()),
      async (who, route, body) => {
        expect((await guests[who].call(route, body))?.error).not.toBe('unavailable');
      },
    ),
  );
});

test('no frame disturbs a match', async () => {
  const [ann, bo, ...pests] = await signUp(server.url, 6, newAddress());
  const code = await startMatch([ann, bo]);
  const json = fc.oneof(
    fc.json(),
    fc.constantFrom(
      '{"type":"moves","round":1,"moves":[{"type":"take","tiles":[1,2],"seq":1}]}',
      '{"type":"__proto__"}',
      '['.repeat(7000),
    ),
  );
  const frame = fc.oneof(
    fc
      .tuple(fc.integer({ min: 9, max: 24 }), fc.uint8Array())
      .map(([first, rest]) => Buffer.from([first, ...rest])),
    json.map((text) => Buffer.from([17, 0, ...Buffer.from(text)])),
    fc.constant(Buffer.from([13, 0xab, ...Buffer.from('constructor')])),
    fc.string(),
  );
  for (const [index, frames] of fc.sample(fc.array(frame, { minLength: 3 }), 120).entries()) {
    const socket = await socketInRoom(pests[index % 4], code);
    for (const each of frames) socket.send(each);
    socket.close();
  }
  await ann.takePairs(1);
  expect(ann.match.length).toBe(1);
});

test.each([
  ['a frame that is too large', (socket) => socket.send(Buffer.alloc(LIMITS.frameBytes + 1, 17))],
  ['a flood of messages', (socket) => repeat(200, () => socket.send(Buffer.from([17, 0, 48])))],
])('%s closes the socket', async (_, misbehave) => {
  const [ann] = await signUp(server.url, 1, newAddress());
  const socket = await socketInRoom(ann, (await ann.call('create-room', { kind: 'private' })).code);
  await misbehave(socket);
  await expect.poll(() => socket.readyState).toBe(WebSocket.CLOSED);
});

test('guessing codes is stopped, also for a right one, but never keeps a player from their seat', async () => {
  const [ann, guesser] = await signUp(server.url, 2, newAddress());
  const { code } = await ann.call('create-room', { kind: 'private' });
  const { code: own } = await guesser.call('create-room', { kind: 'private' });
  const guesses = await repeat(11, async () => (await guesser.join('BBBBBB')).error);
  expect(guesses).toEqual([...new Array(10).fill('not-found'), 'too-many']);
  expect(await guesser.join(code)).toEqual({ error: 'too-many' });
  expect(await guesser.join(own)).toHaveProperty('sessionId');
});

test('a classroom of 60 behind one address fits, and rooms and sockets past the limits do not', async () => {
  const address = newAddress();
  const pupils = await signUp(server.url, 60, address);
  const create = (n) => pupils[n % 60].call('create-room', { kind: 'private' });
  const codes = await Promise.all(pupils.map(async (_, n) => (await create(n)).code));
  await Promise.all(pupils.map((pupil, n) => pupil.join(codes[n])));
  await until(() => pupils.every(({ client }) => client.view?.seats[0].online));
  const more = await repeat(41, async (n) => (await create(n)).error);
  expect(more).toEqual([...new Array(40).fill(undefined), 'too-many']);

  const watchers = await repeat(140, (n) =>
    socketInRoom(pupils[n % 60], codes[((n % 60) + 1 + Math.floor(n / 60)) % 60]),
  );
  expect(await openSocket('/play/room/x?sessionId=123456789', address)).toBeNull();
  for (const socket of watchers) socket.terminate();
});
