// Unpacks the release's zip far from the repository, and starts it with no Node on the path.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { localNetworkAddresses } from '../../src/cli/greeting.ts';
import { scratchFolder, startCommand } from '../support/command.ts';
import { sendEveryoneHome, signUp, startQuickMatch } from '../support/guests.ts';

const scratch = scratchFolder();
const [bin, opened, unpacked] = ['bin', 'opened', '桌面 (2)'].map((name) => join(scratch, name));
const START = join(unpacked, 'lianliankan/start.sh');
const env = { PATH: bin };

const start = (args = [], more = {}) => startCommand(args, { command: [START], env: { ...env, ...more } });
const run = (...args) => spawnSync(START, args, { env, cwd: scratch, encoding: 'utf8', timeout: 30_000 });

let server = null;
beforeAll(() => {
  execFileSync('npm', ['run', 'release-files']);
  const zip = readdirSync('dist/release').find((name) => name.endsWith('.zip'));
  execFileSync('unzip', ['-q', join('dist/release', zip), '-d', unpacked]);
  // The only program on the path stands in for the browser, and notes the address that it is given.
  mkdirSync(bin);
  for (const name of ['xdg-open', 'open'])
    writeFileSync(join(bin, name), `#!/bin/sh\nprintf %s "$1" > '${opened}'\n`, { mode: 0o755 });
}, 300_000);
afterEach(async () => {
  sendEveryoneHome();
  await server?.stop();
});
afterAll(() => rmSync(scratch, { recursive: true }));

test('it serves the local network, opens the browser there, and says in both languages how to stop it', async () => {
  server = await start();
  const [address = '127.0.0.1'] = localNetworkAddresses();
  await expect
    .poll(() => readFileSync(opened, 'utf8'))
    .toBe(`http://${address}:${new URL(server.url).port}/`);
  await expect.poll(server.output).toMatch(/To stop the game.*Ctrl\+C.*想停止游戏/s);
  expect(server.output()).not.toContain('Only this computer');
  expect(await (await fetch(server.url)).text()).toContain('content="server"');
  expect((await fetch(`${server.url}lianliankan.html`)).status).toBe(200);
  expect(await server.kill('SIGINT')).toBe(0);
});

test('a match is played on it, and outlasts the closing of its window', async () => {
  server = await start(['--host', '127.0.0.1']);
  const [ann, bo] = await signUp(server.url, 2);
  [ann.returnsTo, bo.returnsTo] = await startQuickMatch([ann, bo]);
  await Promise.all([ann.takePairs(5), bo.takePairs(2)]);
  await server.kill('SIGHUP');
  server = await server.restart();
  await ann.takePairs();
  expect(ann.match.plays.map(({ tilesLeft }) => tilesLeft).sort()).toEqual([
    0,
    ann.match.deals[0].tilesLeft - 4,
  ]);
  expect(run('backup', 'copy.db', '--data', server.data).status).toBe(0);
  expect(readdirSync(scratch)).toContain('copy.db');
});

test('it serves where no browser can be opened, and a port that is taken gets one line', async () => {
  server = await start([], { PATH: join(scratch, 'nothing') });
  const { port } = new URL(server.url);
  expect(run('--port', port, '--data', server.data)).toMatchObject({
    status: 1,
    stderr: `lianliankan: Port ${port} is in use. Choose another with --port.\n`,
  });
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
});

test('it carries the licences of Node, the libraries and the art', () => {
  const folder = join(unpacked, 'lianliankan/licences');
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  for (const name of ['Node.js', '@colyseus/core', 'preact', 'Noto Emoji', 'Workbox'])
    expect(
      texts.some((text) => text.includes(name)),
      name,
    ).toBe(true);
});
