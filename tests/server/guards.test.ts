import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { unpack } from 'msgpackr';
import * as v from 'valibot';
import { afterAll, afterEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { REQUESTS } from '../../src/protocol/api.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { openSocket, socketInRoom } from '../support/bare-socket.ts';
import '../support/boards.ts';
import { startCommand } from '../support/command.ts';
import { API_HEADERS, Guest, post, sendEveryoneHome, signUp, startMatch, until } from '../support/guests.ts';

const server = await startCommand(['--trust-proxy', '--log-level', 'warn']);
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
    await openSocket(`${server.url}play/room/x?sessionId=123456789`, { origin: 'https://elsewhere.example' }),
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

test('a daily run of 20,000 empty actions is refused as malformed', async () => {
  const [ann] = await signUp(server.url, 1, newAddress());
  const { day, record } = await ann.call('start-daily');
  const logs = [{ ...record.logs[0], actions: new Array(20_000).fill({}) }];
  expect(await ann.call('finish-daily', { day, record: { ...record, logs } })).toEqual({
    error: 'bad-request',
  });
});

test('a move sent just before its socket closes still counts', async () => {
  const [ann, bo] = await signUp(server.url, 2, newAddress());
  await startMatch([ann, bo]);
  await ann.takePairs(1);
  ann.take();
  ann.hangUp();
  await until(() => bo.match.players[0].awaySince !== null);
  expect(bo.match.plays[0].pairs).toBe(2);
});

test('any JSON, from a seated player or a stranger, is answered or gets exactly its refusal', async () => {
  const guests = await signUp(server.url, 4, newAddress());
  await startMatch(guests.slice(0, 2));
  const field = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(true, 0, 'a\u0000', '\ud800', 'nobody', 'nothing'),
  );
  const fields = Object.fromEntries(
    ['id', 'code', 'watch', 'name', 'avatar', 'kind', 'want', 'day', 'record'].map((name) => [name, field]),
  );
  const routes = fc.constantFrom(
    ...Object.keys(REQUESTS).filter((route) => !/^(site|report|(delete|change)-profile)$/.test(route)),
    'constructor',
  );
  const refusalOf = (route, body) => {
    if (route === 'constructor') return 'not-found';
    if (!v.is(REQUESTS[route], body)) return 'bad-request';
    // A well-formed body names no match or room that exists.
    return ['match-record', 'join'].includes(route) ? 'not-found' : undefined;
  };
  const bodies = fc.oneof(fc.record(fields), fc.object({ maxDepth: 2 }));
  await fc.assert(
    fc.asyncProperty(fc.nat(3), routes, bodies, async (who, route, body) => {
      expect((await guests[who].call(route, body))?.error).toBe(refusalOf(route, body));
    }),
  );
  await guests[0].takePairs(1);
});

test('from a seat or from the gallery, a foreign frame closes the socket and a wrong message changes nothing', async () => {
  const [ann, seated, watcher] = await signUp(server.url, 3, newAddress());
  const code = await startMatch([ann, seated]);
  const notOurs = (first) => ![10, 12, 17].includes(first);
  const foreign = fc.oneof(
    fc
      .tuple(fc.nat(255).filter(notOurs), fc.uint8Array())
      .map(([first, rest]) => Buffer.from([first, ...rest])),
    fc.constant(Buffer.from([13, 0xab, ...Buffer.from('constructor')])),
    fc.constant(Buffer.from([17, 1, 48])),
    fc.string(),
  );
  const tile = fc.integer({ min: 1, max: 84 });
  const forbiddenMove = fc.oneof(
    tile.map((one) => ({ type: 'take', tiles: [one, one] })),
    tile.map((one) => ({ type: 'take', tiles: [one, one + 1000] })),
    tile.map((one) => ({ type: 'bomb', tile: one })),
    fc.nat(5).map((attack) => ({ type: 'land', attack })),
    fc.nat(5).map((target) => ({ type: 'attack', item: 'fog', target })),
    fc.constantFrom({ type: 'shuffle', item: true }, { type: 'rescue' }, { type: 'time-out' }),
  );
  const wrong = fc.oneof(
    fc.json(),
    fc.constantFrom('{"type":"__proto__"}', '['.repeat(7000), JSON.stringify({ type: 'kick', id: ann.id })),
    forbiddenMove.map((move) => JSON.stringify({ type: 'moves', round: 1, moves: [{ ...move, seq: 1 }] })),
  );
  const pestering = fc.tuple(fc.array(wrong, { minLength: 4, maxLength: 8 }), foreign);
  for (const [index, [texts, last]] of fc.sample(pestering, 60).entries()) {
    const socket = await socketInRoom(index % 2 ? watcher : seated, code);
    const heard = [];
    socket.on('message', (frame) => frame[0] === 13 && heard.push(unpack(frame.subarray(2)).type));
    const statuses = () => heard.filter((type) => type === 'status').length;
    await until(() => statuses() === 1);
    for (const text of [...texts, '{"type":"ping"}']) socket.send(Buffer.from([17, 0, ...Buffer.from(text)]));
    await until(() => statuses() === 2);
    socket.send(last);
    expect((await once(socket, 'close'))[0]).toBe(1006);
  }
  await ann.takePairs(1);
  const played = ann.client.follower.record.logs[0].actions.filter(({ type }) => !/away|back/.test(type));
  expect(played).toMatchObject([{ type: 'take', seat: 0 }]);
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
  expect(await guesser.join(code)).toEqual({
    error: 'too-many',
    retryInMs: expect.toSatisfy((ms) => ms > 0 && ms <= 60_000),
  });
  expect(await guesser.join(own)).toHaveProperty('sessionId');
});

test('sixty pupils who mistype the code seven times each still get in, and so does their teacher', async () => {
  const address = newAddress();
  const [teacher, ...pupils] = await signUp(server.url, 61, address);
  const { code } = await teacher.call('create-room', { kind: 'class' });
  const mistype = (guests, times) =>
    Promise.all(guests.map((guest) => repeat(times, () => guest.join('BBBBBB'))));
  const refusals = async (guests) =>
    (await Promise.all(guests.map((guest) => guest.join(code)))).flatMap(({ error }) => error ?? []);
  await mistype(pupils, 7);
  expect(await refusals([teacher, ...pupils])).toEqual([]);

  // Once the whole address is stopped, only those who belong in the class get in.
  const [stranger, ...others] = await signUp(server.url, 31, address);
  await until(() => teacher.client.view.seats.length === 60);
  await mistype(others, 10);
  expect(await refusals([stranger])).toEqual(['too-many']);
  expect(await refusals([teacher, pupils[0]])).toEqual([]);
});

test('sixty pupils behind one address abandon rooms and mistype codes, and all still get in', async () => {
  const address = newAddress();
  const pupils = await signUp(server.url, 60, address);
  const codes = await Promise.all(
    pupils.map(async (pupil) => {
      await repeat(3, () => pupil.join('BBBBBB'));
      const made = await repeat(6, () => pupil.call('create-room', { kind: 'private' }));
      await pupil.join(made[5].code);
      return made[5].code;
    }),
  );
  await until(() => pupils.every(({ client }) => client.view?.seats[0].online));

  const watchers = await repeat(140, (n) =>
    socketInRoom(pupils[n % 60], codes[((n % 60) + 1 + Math.floor(n / 60)) % 60]),
  );
  expect(await openSocket(`${server.url}play/room/x?sessionId=123456789`, address)).toBeNull();
  for (const socket of watchers) socket.terminate();
});

test('only an abandoned room makes way for its maker’s next, and a refusal gives the true wait', async () => {
  const [ann, bo] = await signUp(server.url, 2, newAddress());
  const create = () => ann.call('create-room', { kind: 'private' });
  const made = await repeat(LIMITS.roomsPerPerson, create);
  for (const { code } of made.slice(1)) await new Guest(server.url, ann.token, ann.id).join(code);
  await ann.join((await create()).code);
  await expect.poll(() => bo.join(made[0].code)).toEqual({ error: 'not-found' });
  expect(await create()).toEqual({ error: 'too-many', retryInMs: 300_000 });
});

test('a class with results outlasts its teacher’s newer, unused rooms', async () => {
  const [host, ann] = await signUp(server.url, 2, newAddress());
  const create = () => host.call('create-room', { kind: 'class' });
  const { code } = await create();
  for (const guest of [host, ann]) await guest.join(code);
  host.send({ type: 'ready', ready: true });
  await until(() => ann.running);
  host.send({ type: 'end-match' });
  await until(() => host.client.progress?.over);
  for (const guest of [ann, host]) guest.send({ type: 'leave' });
  await until(() => [ann, host].every(({ heard }) => heard.some(({ type }) => type === 'dismissed')));
  const [unused] = await repeat(LIMITS.roomsPerPerson, create);
  await expect.poll(() => ann.join(unused.code)).toEqual({ error: 'not-found' });
  expect(await host.join(code)).toHaveProperty('roomId');
});

test('the addresses of one IPv6 network share their limits', async () => {
  const signUpFrom = async (address) =>
    (await post(server.url, 'sign-up', { language: 'en' }, { 'x-forwarded-for': address })).error;
  await Promise.all(
    Array.from({ length: LIMITS.signUpsPerAddress.points }, (_, n) => signUpFrom(`2001:db8:0:1::${n}`)),
  );
  expect([await signUpFrom('2001:DB8:0:1:ffff::'), await signUpFrom('2001:db8:0:2::1')]).toEqual([
    'too-many',
    undefined,
  ]);
});
