import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  cpSync,
  existsSync,
  openSync,
  readdirSync,
  rmSync,
  watch,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterEach, expect, test } from 'vitest';
import { CLI, runBeside, runCommand, scratchFolder, startCommand } from '../support/command.ts';
import { sendEveryoneHome, signUp, startMatch, until } from '../support/guests.ts';

let server = null;
afterEach(async () => {
  sendEveryoneHome();
  await server?.stop();
});

async function health() {
  const response = await fetch(`${server.url}healthz`);
  return `${response.status} ${await response.text()}`;
}

function query(sql) {
  const stored = new DatabaseSync(join(server.data, 'lianliankan.db'));
  stored.exec('pragma busy_timeout = 5000');
  const rows = /^select/.test(sql) ? stored.prepare(sql).all() : stored.exec(sql);
  stored.close();
  return rows;
}

/** Overwrites a table's first page on the disk, under the running server. */
function damage(table) {
  const [{ rootpage }] = query(`select rootpage from sqlite_schema where name = '${table}'`);
  query('pragma wal_checkpoint(truncate)');
  const file = openSync(join(server.data, 'lianliankan.db'), 'r+');
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096);
  closeSync(file);
}

test('a result that cannot be stored holds its own room and no other, until it can', async () => {
  server = await startCommand();
  const [ann, bo, cy, di] = await signUp(server.url, 4);
  await Promise.all([startMatch([ann, bo]), startMatch([cy, di])]);
  query("create trigger broken before insert on entrants begin select raise(abort, 'a bad page'); end");
  bo.send({ type: 'leave' });
  await until(() => ann.client.storeDown);
  await cy.takePairs(3);
  expect([ann.match.standings, cy.heard.some(({ storeDown }) => storeDown)]).toEqual([null, false]);
  expect(await health()).toMatch(/^503 rooms that cannot be stored: 1/);
  expect(server.output()).toMatch(/a bad page.*a room cannot be stored/);

  query('drop trigger broken');
  await until(() => ann.match.standings && !ann.client.storeDown);
  expect([(await ann.call('profile')).wins, await health()]).toEqual([1, '200 ok\n']);
});

test('close-room closes a room whose write keeps failing', async () => {
  server = await startCommand();
  const [ann, bo] = await signUp(server.url, 2);
  const code = await startMatch([ann, bo]);
  query("create trigger broken before insert on entrants begin select raise(abort, 'a bad page'); end");
  bo.send({ type: 'leave' });
  await until(() => ann.client.storeDown);
  await runBeside(['close-room', code, '--data', server.data]);
  await until(() => ann.heard.some(({ reason }) => reason === 'closed'));
  expect([query('select code from rooms'), await health()]).toEqual([[], '200 ok\n']);
});

test('a query that never ends stalls no match, and shows in /healthz', async () => {
  server = await startCommand();
  const [ann, bo] = await signUp(server.url, 2);
  await startMatch([ann, bo]);
  query(`drop table daily_boards; create view daily_boards as
    with recursive up(n) as (select 1 union all select n + 1 from up where n < 1e10)
    select n || '' as day, '' as record from up`);
  ann.call('start-daily').catch(() => {});
  await expect.poll(health).toMatch(/^503 players cannot be read/);
  await ann.takePairs(3);
  expect(bo.heard.some(({ storeDown }) => storeDown)).toBe(false);
});

test('a damaged database shows in /healthz, is not backed up, and is refused at the next start', async () => {
  server = await startCommand();
  await signUp(server.url, 1);
  damage('players');
  await expect.poll(health).toMatch(/^503 the database is damaged/);
  const folder = scratchFolder();
  expect(runCommand(['backup', join(folder, 'copy.db'), '--data', server.data]).status).toBe(1);
  expect(readdirSync(folder)).toEqual([]);
  await server.kill('SIGTERM');
  expect(runCommand(['--port', '0', '--data', server.data]).stderr).toMatch(
    /^lianliankan: .*damaged.*restore a backup.*\n$/,
  );
});

test('a stored room that cannot be played is set aside with its moves, until the host closes it', async () => {
  server = await startCommand();
  const [ann, bo] = await signUp(server.url, 2);
  const code = await startMatch([ann, bo]);
  await ann.takePairs(1);
  await server.kill('SIGKILL');
  query(`update moves set actions = replace(actions, '"seat":0', '"seat":5')`);
  server = await server.restart();
  expect(await ann.join(code)).toEqual({ error: 'not-found' });
  const kept = () => query('select code from rooms union all select code from moves').length;
  expect([kept(), server.output()]).toEqual([2, expect.stringContaining('set aside')]);
  runCommand(['close-room', code, '--data', server.data]);
  await expect.poll(kept).toBe(0);
});

test.runIf(existsSync('/dev/full'))(
  'with its log on a full disk it serves on, and stops when told',
  async () => {
    server = await startCommand([], {
      command: ['sh', '-c', 'exec "$@" 2>/dev/full', 'sh', process.execPath, CLI],
    });
    const [ann] = await signUp(server.url, 1);
    expect(await ann.join((await ann.call('create-room', { kind: 'private' })).code)).toHaveProperty(
      'roomId',
    );
    expect(await server.kill('SIGTERM')).toBe(0);
  },
);

test.runIf(process.platform !== 'win32')('a backup that is cut short leaves nothing under its name', () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  cpSync('tests/fixtures/stored/database-1.db', join(data, 'lianliankan.db'));
  const args = ['backup', join(folder, 'copy.db'), '--data', data];
  const cutShort = spawnSync('sh', ['-c', 'ulimit -f 80; exec "$@"', 'sh', process.execPath, CLI, ...args]);
  expect([String(cutShort.stderr), existsSync(args[1])]).toEqual([
    expect.stringContaining('backup failed'),
    false,
  ]);
  writeFileSync(`${args[1]}.partial`, 'left by one that was killed');
  expect([runCommand(args).status, readdirSync(folder)]).toEqual([0, ['copy.db']]);
});

test.runIf(process.platform !== 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'a backup that gets %s leaves no file',
  async (signal) => {
    const [data, folder] = [scratchFolder(), scratchFolder()];
    const stored = new DatabaseSync(join(data, 'lianliankan.db'));
    stored.exec('create table filling as select zeroblob(60000000)');
    stored.close();
    const backup = spawn(process.execPath, [CLI, 'backup', join(folder, 'copy.db'), '--data', data]);
    watch(folder).once('change', function () {
      backup.kill(signal);
      this.close();
    });
    expect([(await once(backup, 'exit'))[0], readdirSync(folder)]).toEqual([1, []]);
    rmSync(data, { recursive: true });
  },
);

test('an empty file is not taken for a new database', () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'lianliankan.db'), '');
  expect(runCommand(['--port', '0', '--data', data]).stderr).toMatch(/^lianliankan: .*is an empty file.*\n$/);
});

// Root may write anywhere, so as root the command is run without that power.
const asOrdinaryUser = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : [];

test.runIf(process.platform !== 'win32').each([
  ['a folder', '.', '.'],
  ['a folder inside one', '.', 'new'],
  ['a database', 'lianliankan.db', '.'],
  ['a lock file', 'lianliankan.lock', '.'],
])('%s that may not be written is named in one line', (_, locked, within) => {
  const data = scratchFolder();
  cpSync('tests/fixtures/stored/database-1.db', join(data, 'lianliankan.db'));
  writeFileSync(join(data, 'lianliankan.lock'), '');
  chmodSync(join(data, locked), 0o500);
  const [program, ...args] = [...asOrdinaryUser, process.execPath, CLI, '--port', '0', '--data'];
  const { stderr } = spawnSync(program, [...args, join(data, within)], { encoding: 'utf8', timeout: 30_000 });
  expect(stderr).toMatch(/^lianliankan: .*may not write to .*--data\.\n$/);
  expect(stderr).toContain(`write to ${JSON.stringify(join(data, locked, within))}`);
});
