import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { LIMITS } from '../../src/server/limits.ts';
import { freePort, runBeside, scratchFolder } from '../support/command.ts';
import { Guest, signUp, startMatch, startQuickMatch, until } from '../support/guests.ts';
import { test } from '../support/own-server.ts';

const health = async (server) => (await fetch(`${server.url}healthz`)).status;

test.for([
  ['SIGKILL', null],
  ['SIGTERM', 0],
])(
  'after %s and a restart, a match goes on from the same boards, and is rated once',
  async ([signal, exitCode], { expect, serve }) => {
    let server = await serve();
    const [ann, bo] = await signUp(server.url, 2);
    [ann.returnsTo, bo.returnsTo] = await startQuickMatch([ann, bo]);
    await Promise.all([ann.takePairs(5), bo.takePairs(2)]);
    const acknowledged = ann.client.follower.record.logs[0].actions;
    expect(await server.kill(signal)).toBe(exitCode);
    ann.take();
    server = await server.restart();
    await ann.takePairs();
    expect(ann.client.follower.record.logs[0].actions.slice(0, acknowledged.length)).toEqual(acknowledged);
    expect(ann.match.plays.map(({ tilesLeft }) => tilesLeft).sort()).toEqual([
      0,
      ann.match.deals[0].tilesLeft - 4,
    ]);
    expect(await ann.call('profile')).toMatchObject({
      played: 1,
      player: { rating: ann.client.ratings[ann.id].rating },
    });
  },
);

test('while the database is locked nothing is acknowledged, players and /healthz say so, and then play resumes', async ({
  expect,
  serve,
}) => {
  const server = await serve();
  const [ann, bo] = await signUp(server.url, 2);
  await startMatch([ann, bo]);
  const other = new DatabaseSync(join(server.data, 'lianliankan.db'));
  other.exec('pragma busy_timeout = 5000; begin immediate');
  ann.take();
  expect(await ann.call('profile')).toEqual({ error: 'unavailable' });
  await until(() => ann.client.storeDown && bo.client.storeDown);
  expect([ann.match.length, ann.running, await health(server)]).toEqual([0, false, 503]);
  other.exec('rollback');
  other.close();
  await ann.takePairs(2);
  expect([ann.client.storeDown, await health(server)]).toEqual([false, 200]);
});

test('while writes are rolled back, as on a full disk, nothing is acknowledged; then play resumes', async ({
  expect,
  serve,
}) => {
  const server = await serve();
  const [ann, bo] = await signUp(server.url, 2);
  await startMatch([ann, bo]);
  const other = new DatabaseSync(join(server.data, 'lianliankan.db'));
  other.exec(
    "pragma busy_timeout = 5000; create trigger no_room before insert on moves begin select raise(rollback, 'database or disk is full'); end",
  );
  ann.take();
  await until(() => ann.client.storeDown);
  expect(ann.match.length).toBe(0);
  other.exec('drop trigger no_room');
  other.close();
  await ann.takePairs(2);
});

test('a backup taken in mid-match restores the players and the match', async ({ expect, serve }) => {
  let server = await serve();
  const [ann, bo] = await signUp(server.url, 2);
  const code = await startMatch([ann, bo]);
  await ann.takePairs(3);
  const data = scratchFolder();
  expect((await runBeside(['backup', join(data, "备份 'one'.db"), '--data', server.data])).status).toBe(0);
  await server.stop();
  renameSync(join(data, "备份 'one'.db"), join(data, 'lianliankan.db'));
  server = await serve([], { data });
  const again = new Guest(server.url, ann.token, ann.id);
  await until(
    async () => !(await again.joinMatch(code)).error || new Promise((done) => setTimeout(done, 500)),
  );
  expect(again.match.plays[0].tilesLeft).toBe(78);
});

test('the limits on open rooms hold after a restart, for an address and for a person', async ({
  expect,
  serve,
}) => {
  let server = await serve(['--trust-proxy']);
  const { roomsPerAddress, roomsPerPerson } = LIMITS;
  const [late, ...makers] = await signUp(server.url, 1 + roomsPerAddress / roomsPerPerson);
  const create = (guest) => guest.call('create-room', { kind: 'private' });
  const made = await Promise.all(
    makers.flatMap((maker) => Array.from({ length: roomsPerPerson }, () => create(maker))),
  );
  await server.kill('SIGKILL');
  server = await server.restart();
  expect(await create(late)).toMatchObject({ error: 'too-many' });
  late.headers = { 'x-forwarded-for': '203.0.113.1' };
  expect(await create(late)).toHaveProperty('code');

  expect(await create(makers[0])).toHaveProperty('code');
  const refusals = async () =>
    (
      await Promise.all(
        made.slice(0, roomsPerPerson).map(({ code }) => late.call('join', { code, watch: true })),
      )
    ).flatMap(({ error }) => error ?? []);
  await expect.poll(refusals).toEqual(['not-found']);
});

test('after a clean stop the one database file holds everything', async ({ expect, serve }) => {
  const first = await serve();
  const [ann] = await signUp(first.url, 1);
  await first.kill('SIGTERM');
  const data = scratchFolder();
  cpSync(join(first.data, 'lianliankan.db'), join(data, 'lianliankan.db'));
  await first.stop();
  const server = await serve([], { data });
  expect((await new Guest(server.url, ann.token, ann.id).call('profile')).player.id).toBe(ann.id);
});

test('a database from a newer version is refused in one line', async ({ expect, serve }) => {
  const server = await serve();
  await server.kill('SIGTERM');
  const stored = new DatabaseSync(join(server.data, 'lianliankan.db'));
  stored.exec("insert into kysely_migration values ('999', '2099-01-01T00:00:00.000Z')");
  stored.close();
  expect((await runBeside(['--port', '0', '--data', server.data])).stderr).toMatch(
    /^lianliankan: .*newer version.*\n$/,
  );
});

test('metrics are on their own port, and not on the game’s', async ({ expect, serve }) => {
  const port = await freePort();
  const server = await serve(['--metrics-port', port]);
  const guests = await signUp(server.url, 2);
  await startMatch(guests);
  await guests[0].takePairs(2);
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  for (const line of [
    'rooms 1',
    'players 2',
    'moves_total 2',
    'acknowledgement_seconds_count 2',
    'eventloop_lag_p99_seconds',
  ])
    expect(text).toContain(line);
  expect((await fetch(`${server.url}metrics`)).status).toBe(404);
});
