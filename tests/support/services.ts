// Real databases and proxies from Debian's packages, each on a free loopback port with a folder of its own.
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
  if (!path)
    throw new Error(
      `The cluster tests need ${name}: apt-get install postgresql pgbouncer redis-server nginx caddy`,
    );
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
    signal: (name) => child.kill(name),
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

/** PostgreSQL and PgBouncer refuse to run as root. */
function unprivilegedIn(folder) {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const options = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (options.uid) chownSync(folder, options.uid, options.gid);
  return options;
}

export async function startPostgres() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const options = unprivilegedIn(folder);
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

/** In transaction mode, in front of the database at `url`. */
export async function startPgBouncer(url) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const behind = new URL(url);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${behind.port} user=game\n[pgbouncer]\nlisten_addr = 127.0.0.1
listen_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n`,
  );
  const command = [program('pgbouncer'), 'pgbouncer.ini'];
  const options = unprivilegedIn(folder);
  return {
    url: Object.assign(behind, { port }).href,
    ...(await service({ folder, command, options, abruptly: 'SIGKILL', isReady: () => answers(port) })),
  };
}

/** It saves nothing, so it comes back empty. */
export async function startRedis() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const command = [program('redis-server'), '--port', port, '--bind', '127.0.0.1', '--save', ''];
  return {
    url: `redis://127.0.0.1:${port}`,
    command: (...words) => execFileSync(program('redis-cli'), ['-p', port, ...words]),
    ...(await service({ folder, command, abruptly: 'SIGKILL', isReady: () => answers(port) })),
  };
}

/** With the manual's configuration, changed only in its name and ports, beside a default site as Debian has. */
export async function startNginx(one, two) {
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const site = readFileSync('docs/nginx.conf', 'utf8')
    .replace(/:808([12])\b/g, (_, which) => `:${which === '1' ? one : two}`)
    .replace('game.example.com', '127.0.0.1')
    .replace('listen 80;', `listen 127.0.0.1:${port};`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(' ');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary}\n${site}
    server { listen 127.0.0.1:${port} default_server; return 404; } }`,
  );
  const command = [program('nginx'), '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return {
    url: `http://127.0.0.1:${port}/`,
    ...(await service({ folder, command, abruptly: 'SIGTERM', isReady: () => answers(port) })),
  };
}

/**
 * Runs the manual's Caddyfile with only its name and ports changed, or with `routes` in place of its one route.
 * `ca` is the certificate of the local authority that Caddy makes.
 */
export async function startCaddy(gamePort, routes = '$&') {
  const [folder, port] = [scratchFolder(), await freePort()];
  const site = readFileSync('docs/Caddyfile', 'utf8')
    .replace(/reverse_proxy.*/, routes)
    .replace('game.example.com', `localhost:${port}`)
    .replace(':8080', `:${gamePort}`);
  const settings = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
  ];
  writeFileSync(join(folder, 'Caddyfile'), `{\n${settings.join('\n')}\n}\n${site}`);
  const controls = await service({
    folder,
    command: [program('caddy'), 'run'],
    options: { env: { HOME: folder, XDG_DATA_HOME: folder } },
    abruptly: 'SIGKILL',
    isReady: () =>
      existsSync(join(folder, 'caddy/certificates/local/localhost/localhost.json')) && answers(port),
  });
  const ca = readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
  return { url: `https://localhost:${port}/`, ca, ...controls };
}
