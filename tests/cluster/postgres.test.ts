import { execFileSync } from 'node:child_process';
import { afterAll, expect, test } from 'vitest';
import { connect } from '../../src/server/store/database.ts';
import { migrate } from '../../src/server/store/migrations.ts';
import { runCommand, startCommand } from '../support/command.ts';
import { Guest, sendEveryoneHome, signUp, startMatch, startQuickMatch, until } from '../support/guests.ts';
import { program, startPostgres } from '../support/services.ts';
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
  await moved.join(code);
  expect(moved.match.plays[0].tilesLeft).toBe(78);
  moved.hangUp();
});
