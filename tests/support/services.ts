// Real PostgreSQL, Redis and nginx from Debian's packages, each on a free loopback port with a folder of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';
import { freePort, scratchFolder } from './command.ts';
import { until } from './guests.ts';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const postgresFolders = existsSync(DEBIAN_POSTGRES)
  ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
  : [];

export function program(name) {
  const folders = [...postgresFolders.toSorted().reverse(), ...process.env.PATH.split(':'), '/usr/sbin'];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`The cluster tests need ${name}: apt-get install postgresql redis-server nginx`);
  return path;
}

function answers(port) {
  return new Promise((done) => {
    const socket = connect(port, '127.0.0.1').on('error', () => done(false));
    socket.on('connect', () => done(Boolean(socket.destroy())));
  });
}

/** `abruptly` is the signal that ends it and its workers at once, with nothing tidied. */
async function service({ folder, command: [path, ...args], abruptly, isReady, options = {} }) {
  let child = null;
  const controls = {
    async start() {
      child = spawn(path, args, { stdio: 'ignore', cwd: folder, ...options });
      await until(isReady, `${path} answers`);
    },
    async kill() {
      if (child.kill(abruptly)) await once(child, 'exit');
    },
    async stop() {
      await controls.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await controls.start();
  return controls;
}

export async function startPostgres() {
  const [folder, port] = [scratchFolder(), await freePort()];
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const options = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (options.uid) chownSync(folder, options.uid, options.gid);
  execFileSync(
    program('initdb'),
    ['-D', folder, '-U', 'game', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    { cwd: folder, ...options },
  );
  const urlOf = (name) => `postgres://game@127.0.0.1:${port}/${name}`;
  const query = async (text) => {
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    await client.query(text).finally(() => client.end());
  };
  const command = [program('postgres'), '-D', folder, '-p', port, '-h', '127.0.0.1', '-k', ''];
  const controls = await service({
    folder,
    command,
    options,
    abruptly: 'SIGQUIT',
    isReady: () =>
      query('select').then(
        () => true,
        () => false,
      ),
  });
  let count = 0;
  const newDatabase = async () => {
    const name = `game${++count}`;
    await query(`create database ${name}`);
    return urlOf(name);
  };
  return { ...controls, newDatabase };
}

/** It saves nothing, so it comes back empty. */
export async function startRedis() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const command = [program('redis-server'), '--port', port, '--bind', '127.0.0.1', '--save', ''];
  return {
    url: `redis://127.0.0.1:${port}`,
    ...(await service({ folder, command, abruptly: 'SIGKILL', isReady: () => answers(port) })),
  };
}

/** With the manual's configuration, changed only in its ports. */
export async function startNginx(one, two) {
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const site = readFileSync('docs/nginx.conf', 'utf8')
    .replace(/:808([12])\b/g, (_, which) => `:${which === '1' ? one : two}`)
    .replace('listen 80;', `listen 127.0.0.1:${port};`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(' ');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary}\n${site} }`,
  );
  const command = [program('nginx'), '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return {
    url: `http://127.0.0.1:${port}/`,
    ...(await service({ folder, command, abruptly: 'SIGTERM', isReady: () => answers(port) })),
  };
}
