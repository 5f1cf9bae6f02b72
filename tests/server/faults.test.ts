import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  cpSync,
  existsSync,
  openSync,
  readdirSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { socketInRoom } from '../support/bare-socket.ts';
import { CLI, runBeside, scratchFolder } from '../support/command.ts';
import { signUp, startMatch, until } from '../support/guests.ts';
import { test } from '../support/own-server.ts';

async function health(server) {
  const response = await fetch(`${server.url}healthz`);
  return `${response.status} ${await response.text()}`;
}

function query(server, sql) {
  const stored = new DatabaseSync(join(server.data, 'lianliankan.db'));
  stored.exec('pragma busy_timeout = 5000');
  const rows = /^select/.test(sql) ? stored.prepare(sql).all() : stored.exec(sql);
  stored.close();
  return rows;
}

/** Overwrites a table's first page on the disk, under the running server. */
function damage(server, table) {
  const [{ rootpage }] = query(server, `select rootpage from sqlite_schema where name = '${table}'`);
  query(server, 'pragma wal_checkpoint(truncate)');
  const file = openSync(join(server.data, 'lianliankan.db'), 'r+');
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096);
  closeSync(file);
}

test('a result that cannot be stored holds its own room and no other, until it can', async ({
  expect,
  serve,
}) => {
  const server = await serve();
  const [ann, bo, cy, di] = await signUp(server.url, 4);
  await Promise.all([startMatch([ann, bo]), startMatch([cy, di])]);
  query(
    server,
    "create trigger broken before insert on entrants begin select raise(abort, 'a bad page'); end",
  );
  bo.send({ type: 'leave' });
  await until(() => ann.client.storeDown);
  await cy.takePairs(3);
  expect([ann.match.standings, cy.heard.some(({ storeDown }) => storeDown)]).toEqual([null, false]);
  expect(await health(server)).toMatch(/^503 rooms that cannot be stored: 1/);
  expect(server.output()).toMatch(/a bad page.*a room cannot be stored/);

  query(server, 'drop trigger broken');
  await until(() => ann.match.standings && !ann.client.storeDown);
  expect([(await ann.call('profile')).wins, await health(server)]).toEqual([1, '200 ok\n']);
});

test('close-room closes a room whose write keeps failing', async ({ expect, serve }) => {
  const server = await serve();
  const [ann, bo] = await signUp(server.url, 2);
  const code = await startMatch([ann, bo]);
  query(
    server,
    "create trigger broken before insert on entrants begin select raise(abort, 'a bad page'); end",
  );
  bo.send({ type: 'leave' });
  await until(() => ann.client.storeDown);
  await runBeside(['close-room', code, '--data', server.data]);
  await until(() => ann.heard.some(({ reason }) => reason === 'closed'));
  expect([query(server, 'select code from rooms'), await health(server)]).toEqual([[], '200 ok\n']);
});

test('a query that never ends stalls no match, and shows in /healthz', async ({ expect, serve }) => {
  const server = await serve();
  const [ann, bo] = await signUp(server.url, 2);
  await startMatch([ann, bo]);
  query(
    server,
    `drop table daily_boards; create view daily_boards as
    with recursive up(n) as (select 1 union all select n + 1 from up where n < 1e10)
    select n || '' as day, '' as record from up`,
  );
  ann.call('start-daily').catch(() => {});
  await expect.poll(() => health(server)).toMatch(/^503 players cannot be read/);
  await ann.takePairs(3);
  expect(bo.heard.some(({ storeDown }) => storeDown)).toBe(false);
});

test('a damaged database shows in /healthz, is not backed up, and is refused at the next start', async ({
  expect,
  serve,
}) => {
  const server = await serve();
  await signUp(server.url, 1);
  damage(server, 'players');
  await expect.poll(() => health(server)).toMatch(/^503 the database is damaged/);
  const folder = scratchFolder();
  expect((await runBeside(['backup', join(folder, 'copy.db'), '--data', server.data])).status).toBe(1);
  expect(readdirSync(folder)).toEqual([]);
  await server.kill('SIGTERM');
  expect((await runBeside(['--port', '0', '--data', server.data])).stderr).toMatch(
    /^lianliankan: .*damaged.*restore a backup.*\n$/,
  );
});

test('a stored room that cannot be played is set aside with its moves, until the host closes it', async ({
  expect,
  serve,
}) => {
  let server = await serve();
  const [ann, bo] = await signUp(server.url, 2);
  const code = await startMatch([ann, bo]);
  await ann.takePairs(1);
  await server.kill('SIGKILL');
  query(server, `update moves set actions = replace(actions, '"seat":0', '"seat":5')`);
  server = await server.restart();
  expect(await ann.join(code)).toEqual({ error: 'not-found' });
  const kept = () => query(server, 'select code from rooms union all select code from moves').length;
  expect([kept(), server.output()]).toEqual([2, expect.stringContaining('set aside')]);
  await runBeside(['close-room', code, '--data', server.data]);
  await expect.poll(kept).toBe(0);
});

test.runIf(existsSync('/dev/full'))(
  'with its log on a full disk it serves on, and stops when told',
  async ({ expect, serve }) => {
    const server = await serve([], {
      command: ['sh', '-c', 'exec "$@" 2>/dev/full', 'sh', process.execPath, CLI],
    });
    const [ann] = await signUp(server.url, 1);
    expect(await ann.join((await ann.call('create-room', { kind: 'private' })).code)).toHaveProperty(
      'roomId',
    );
    expect(await server.kill('SIGTERM')).toBe(0);
  },
);

test.runIf(process.platform !== 'win32')(
  'a backup that is cut short leaves nothing under its name',
  async ({ expect }) => {
    const [data, folder] = [scratchFolder(), scratchFolder()];
    cpSync('tests/fixtures/stored/database-1.db', join(data, 'lianliankan.db'));
    const args = ['backup', join(folder, 'copy.db'), '--data', data];
    const cutShort = spawnSync('sh', ['-c', 'ulimit -f 80; exec "$@"', 'sh', process.execPath, CLI, ...args]);
    expect([String(cutShort.stderr), existsSync(args[1])]).toEqual([
      expect.stringContaining('backup failed'),
      false,
    ]);
    writeFileSync(`${args[1]}.partial`, 'left by one that was killed');
    expect([(await runBeside(args)).status, readdirSync(folder)]).toEqual([0, ['copy.db']]);
  },
);

test.runIf(process.platform !== 'win32').for(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'a backup that gets %s leaves no file',
  async (signal, { expect }) => {
    const [data, folder] = [scratchFolder(), scratchFolder()];
    cpSync('tests/fixtures/stored/database-1.db', join(data, 'lianliankan.db'));
    // The command signals itself as soon as it has made the partial file. From outside, the signal could be late.
    const interrupter = `import files from 'node:fs/promises';
      import { syncBuiltinESMExports } from 'node:module';
      const { open } = files;
      files.open = (...args) => open(...args).finally(() => process.kill(process.pid, '${signal}'));
      syncBuiltinESMExports();`;
    const env = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(interrupter)}` };
    const { stderr } = await runBeside(['backup', join(folder, 'copy.db'), '--data', data], env);
    expect([stderr, readdirSync(folder)]).toEqual([expect.stringContaining('interrupted'), []]);
  },
);

test('an empty file is not taken for a new database', async ({ expect }) => {
  const data = scratchFolder();
  writeFileSync(join(data, 'lianliankan.db'), '');
  expect((await runBeside(['--port', '0', '--data', data])).stderr).toMatch(
    /^lianliankan: .*is an empty file.*\n$/,
  );
});

// Root may write anywhere, so as root the command is run without that power.
const asOrdinaryUser = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : [];

test.runIf(process.platform !== 'win32').for([
  ['a folder', '.', '.'],
  ['a folder inside one', '.', 'new'],
  ['a database', 'lianliankan.db', '.'],
  ['a lock file', 'lianliankan.lock', '.'],
])('%s that may not be written is named in one line', ([_, locked, within], { expect }) => {
  const data = scratchFolder();
  cpSync('tests/fixtures/stored/database-1.db', join(data, 'lianliankan.db'));
  writeFileSync(join(data, 'lianliankan.lock'), '');
  chmodSync(join(data, locked), 0o500);
  const [program, ...args] = [...asOrdinaryUser, process.execPath, CLI, '--port', '0', '--data'];
  const { stderr } = spawnSync(program, [...args, join(data, within)], { encoding: 'utf8', timeout: 30_000 });
  expect(stderr).toMatch(/^lianliankan: .*may not write to .*--data\.\n$/);
  expect(stderr).toContain(`write to ${JSON.stringify(join(data, locked, within))}`);
});

test('a socket that answers no ping is dropped, and one that is only quiet stays', async ({
  expect,
  serve,
}) => {
  const [ann, bo] = await signUp((await serve()).url, 2);
  const { code } = await ann.call('create-room', { kind: 'private' });
  const [quiet, dead] = [await socketInRoom(ann, code), await socketInRoom(bo, code, false)];
  await once(dead, 'close');
  await once(quiet, 'ping');
  expect(quiet.readyState).toBe(quiet.OPEN);
  quiet.terminate();
});
