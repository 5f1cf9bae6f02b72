import { execFileSync } from 'node:child_process';
import pg from 'pg';
import { afterAll, expect, test } from 'vitest';
import { connect } from '../../src/server/store/database.ts';
import { migrate } from '../../src/server/store/migrations.ts';
import { runBeside, runCommand, startCommand } from '../support/command.ts';
import { Guest, sendEveryoneHome, signUp, startMatch, startQuickMatch, until } from '../support/guests.ts';
import { program, startPgBouncer, startPostgres } from '../support/services.ts';
import { testStore } from '../support/store-tests.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

testStore(async (use) => {
  const db = await connect({ data: '', database: await postgres.newDatabase() });
  await migrate(db);
  await use(db);
  await db.destroy();
});

test('data copied from SQLite, dumped and restored keeps players, ratings, history and a match under way', async ({
  onTestFinished,
}) => {
  const small = await startCommand();
  onTestFinished(small.stop);
  const [ann, bo] = await signUp(small.url, 2);
  await startQuickMatch([ann, bo]);
  bo.send({ type: 'leave' });
  await until(() => ann.match.standings);
  const profile = await ann.call('profile');
  const again = [ann, bo].map(({ token, id }) => new Guest(small.url, token, id));
  const code = await startMatch(again);
  await again[0].takePairs(3);
  await small.kill('SIGTERM');
  sendEveryoneHome();

  const [copied, restored] = [await postgres.newDatabase(), await postgres.newDatabase()];
  const copy = () => runCommand(['copy-data', '--data', small.data, '--database', copied]);
  expect(copy().stdout).toContain('2 players, 1 matches');
  expect(copy()).toMatchObject({ status: 1, stderr: expect.stringContaining('not empty') });
  const dump = execFileSync(program('pg_dump'), ['--format=custom', copied]);
  execFileSync(program('pg_restore'), ['--dbname', restored], { input: dump });

  const large = await startCommand(['--database', restored]);
  onTestFinished(large.stop);
  const moved = new Guest(large.url, ann.token, ann.id);
  expect(await moved.call('profile')).toEqual(profile);
  await moved.joinMatch(code);
  expect(moved.match.plays[0].tilesLeft).toBe(78);
  moved.hangUp();
});

async function clientOf(url, onTestFinished) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

test('a locked player row holds that player’s room and no other, until it is free', async ({
  onTestFinished,
}) => {
  const url = await postgres.newDatabase();
  const server = await startCommand(['--database', url]);
  onTestFinished(server.stop);
  onTestFinished(sendEveryoneHome);
  const [ann, bo, cy, di] = await signUp(server.url, 4);
  await Promise.all([startMatch([ann, bo]), startMatch([cy, di])]);
  const other = await clientOf(url, onTestFinished);
  await other.query(`begin; select from players where id = '${ann.id}' for update`);
  bo.send({ type: 'leave' });
  await until(() => ann.client.storeDown);
  await cy.takePairs(3);
  expect([ann.match.standings, cy.heard.some(({ storeDown }) => storeDown)]).toEqual([null, false]);
  expect(await ann.call('profile')).toEqual({ error: 'unavailable' });
  expect((await fetch(`${server.url}healthz`)).status).toBe(503);
  expect(server.output()).toMatch(/lock timeout.*a room cannot be stored/);
  await other.query('rollback');
  await until(() => ann.match.standings);
  expect(await ann.call('profile')).toMatchObject({ played: 1, wins: 1 });
});

test('after the database was made read-only and then writable again, the match goes on', async ({
  onTestFinished,
}) => {
  const url = await postgres.newDatabase();
  const name = new URL(url).pathname.slice(1);
  const server = await startCommand(['--database', url]);
  onTestFinished(server.stop);
  onTestFinished(sendEveryoneHome);
  const [ann, bo] = await signUp(server.url, 2);
  await startMatch([ann, bo]);
  const other = await clientOf(url, onTestFinished);
  await other.query(`alter database ${name} set default_transaction_read_only = on`);
  await other.query(
    'select pg_terminate_backend(pid) from pg_stat_activity where datname = $1 and pid <> pg_backend_pid()',
    [name],
  );
  await until(() => ann.client.storeDown);
  expect(await ann.call('profile')).toEqual({ error: 'unavailable' });
  await other.query(`alter database ${name} reset default_transaction_read_only`);
  await ann.takePairs(2);
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
  await expect.poll(() => ann.call('profile')).toHaveProperty('player');
});

test('it plays through PgBouncer, beside another program’s schema, and refuses a second server without Redis', async ({
  onTestFinished,
}) => {
  const url = await postgres.newDatabase();
  const other = await clientOf(url, onTestFinished);
  await other.query(`create schema blog; create table blog.kysely_migration (name text, timestamp text);
    create table blog.kysely_migration_lock (id text, is_locked integer)`);
  const pooler = await startPgBouncer(url);
  onTestFinished(pooler.stop);
  const server = await startCommand(['--database', pooler.url]);
  onTestFinished(server.stop);
  onTestFinished(sendEveryoneHome);
  const [ann, bo] = await signUp(server.url, 2);
  await startQuickMatch([ann, bo]);
  await ann.takePairs(2);
  expect((await runBeside(['--port', '0', '--database', url])).stderr).toMatch(
    /^lianliankan: .*another server.*--redis.*\n$/,
  );
  await runBeside(['ban', `id:${bo.id}`, '--database', pooler.url]);
  await until(() => ann.match.standings);
  expect(await ann.call('ranking')).toMatchObject([{ id: ann.id }]);
});
