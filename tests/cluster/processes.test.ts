import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, expect, test } from 'vitest';
import { replayMatch } from '../../src/game/match/match.ts';
import { CLI, startCommand } from '../support/command.ts';
import { Guest, sendEveryoneHome, signUp, startMatch, startQuickMatch, until } from '../support/guests.ts';
import { startNginx, startPostgres, startRedis } from '../support/services.ts';

const [postgres, redis] = [await startPostgres(), await startRedis()];
const shared = ['--database', await postgres.newDatabase(), '--redis', redis.url, '--trust-proxy'];
const [one, two] = await Promise.all(
  ['/one', '/two'].map((path) => startCommand([...shared, '--public-path', path])),
);
const processes = { '/one': one, '/two': two };
const nginx = await startNginx(new URL(one.url).port, new URL(two.url).port);

const health = () =>
  Promise.all(Object.values(processes).map(async ({ url }) => (await fetch(`${url}healthz`)).status));

const healthText = async (path) => (await fetch(`${processes[path].url}healthz`)).text();

afterEach(async () => {
  sendEveryoneHome();
  await expect.poll(health).toEqual([200, 200]);
  for (const path of Object.keys(processes)) await expect.poll(() => healthText(path)).toBe('ok\n');
});
afterAll(() => Promise.all([nginx, ...Object.values(processes), redis, postgres].map((part) => part.stop())));

/** Asks one process for everything, and reaches the room's own through the proxy. */
class PinnedGuest extends Guest {
  call(route, body) {
    return new Guest(this.pinnedTo.url, this.token, this.id).call(route, body);
  }
}

async function oneOnEach() {
  const guests = await signUp(nginx.url, 2);
  return guests.map(({ token, id }, index) =>
    Object.assign(new PinnedGuest(nginx.url, token, id), { pinnedTo: Object.values(processes)[index] }),
  );
}

test('codes, the room list, quick match, ratings and the daily board work across processes', async () => {
  const [ann, bo] = await oneOnEach();
  const { code } = await ann.call('create-room', { kind: 'public' });
  await ann.join(code);
  expect(await bo.call('rooms')).toMatchObject([{ code }]);
  expect((await bo.join(code)).address).toBe('/one');
  const [first, second] = await Promise.all([ann, bo].map((guest) => guest.call('start-daily')));
  expect(first.record).toEqual(second.record);

  const crowd = (await Promise.all([1, 2, 3].map(oneOnEach))).flat();
  const codes = await startQuickMatch(crowd);
  expect([new Set(codes).size, crowd.map(({ client }) => client.ids.length)]).toEqual([
    3,
    [2, 2, 2, 2, 2, 2],
  ]);
  crowd[0].send({ type: 'leave' });
  await expect.poll(() => bo.call('ranking')).toHaveLength(2);
});

/** Each strikes a match whose room is on `owner`, and returns once the part is back. */
const MISHAPS = {
  async 'the room’s process is killed'(owner, ann) {
    await processes[owner].kill('SIGKILL');
    await ann.takePairs(8);
    processes[owner] = await processes[owner].restart();
  },
  async 'the room’s process freezes, and wakes after another has taken over'(owner, ann, bo) {
    const other = Object.values(processes).find((each) => each !== processes[owner]);
    processes[owner].child.kill('SIGSTOP');
    bo.take();
    await sleep(4500);
    const viaOther = Object.assign(new PinnedGuest(nginx.url, ann.token, ann.id), { pinnedTo: other });
    await until(async () => !(await viaOther.join(ann.returnsTo)).error);
    await viaOther.takePairs(8);
    viaOther.hangUp();
    processes[owner].child.kill('SIGCONT');
    await until(() => ann.match.plays[ann.client.follower.seat].pairs === 8);
  },
  async 'Redis is killed, and comes back empty'(_, ann) {
    await redis.kill();
    await ann.takePairs(8);
    ann.socket.connection.close();
    await ann.takePairs(9);
    await sleep(10_000);
    await redis.start();
    for (const watcher of await oneOnEach())
      await until(async () => !(await watcher.join(ann.returnsTo, true)).error);
  },
  async 'Redis answers errors while the room’s process is stopped'(owner, ann) {
    redis.command('config', 'set', 'maxmemory', '1');
    await expect.poll(() => healthText(owner)).toBe('ok, but Redis is refusing writes\n');
    await processes[owner].kill('SIGTERM');
    await ann.takePairs(8);
    processes[owner] = await processes[owner].restart();
    redis.command('config', 'set', 'maxmemory', '0');
  },
  async 'Redis freezes'(owner, ann) {
    redis.signal('SIGSTOP');
    const own = Object.assign(new PinnedGuest(nginx.url, ann.token, ann.id), { pinnedTo: processes[owner] });
    expect(await own.call('join', { code: ann.returnsTo, watch: false })).toHaveProperty('sessionId');
    const { code } = await own.call('create-room', { kind: 'private' });
    await expect.poll(() => healthText(owner)).toBe('ok, but Redis is away\n');
    await ann.takePairs(8);
    redis.signal('SIGCONT');
    for (const watcher of await oneOnEach()) await until(async () => !(await watcher.join(code, true)).error);
  },
  async 'PostgreSQL is killed'(_, ann) {
    await postgres.kill();
    const { length } = ann.match;
    ann.take();
    await until(() => ann.client.storeDown);
    await expect.poll(health).toEqual([503, 503]);
    await sleep(4500);
    expect(ann.match.length).toBe(length);
    await postgres.start();
  },
  async 'nginx is killed'(_, ann) {
    await nginx.kill();
    ann.take();
    await nginx.start();
  },
};

test.each(Object.keys(MISHAPS))('a match ends whole and is rated once when %s', async (name) => {
  const [ann, bo] = await signUp(nginx.url, 2);
  [ann.returnsTo, bo.returnsTo] = await startQuickMatch([ann, bo]);
  await Promise.all([ann.takePairs(5), bo.takePairs(2)]);
  const acknowledged = ann.client.follower.record.logs[0].actions;
  const { address } = await ann.call('join', { code: ann.returnsTo, watch: false });

  await MISHAPS[name](address, ann, bo);
  await ann.takePairs();
  await until(() => bo.match.standings);

  const { played, player, history } = await ann.call('profile');
  expect([played, history[0].outcome, player.rating]).toEqual([1, 'won', 1000 + history[0].ratingChange]);
  const record = await ann.call('match-record', { id: history[0].id });
  expect(record.logs[0].actions.slice(0, acknowledged.length)).toEqual(acknowledged);
  for (const { match } of [ann, bo]) expect(match).toEqual(replayMatch(record));
});

test('without a proxy, a page is sent to the port of its room’s process, whatever another’s clock says', async ({
  onTestFinished,
}) => {
  const flags = ['--database', await postgres.newDatabase(), '--redis', redis.url];
  const anHourFast = 'data:text/javascript,const { now } = Date; Date.now = () => now() + 3600000';
  const command = [process.execPath, '--import', anHourFast, CLI];
  const bare = await Promise.all([startCommand(flags), startCommand(flags, { command })]);
  for (const server of bare) onTestFinished(server.stop);
  const guests = await Promise.all(bare.map(({ url }) => Guest.signUp(url)));
  await startMatch(guests);
  await guests[1].takePairs(1);
  await expect.poll(() => guests[0].match.plays[1].tilesLeft).toBe(82);
  expect(bare[0].output()).not.toContain('for dead');
});
