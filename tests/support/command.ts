import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'lianliankan-'));
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return String(port);
}

/** Runs the built command to its end. */
export function runCommand(args, env = {}) {
  return spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    timeout: 30_000,
    env: { ...process.env, ...env },
  });
}

/** The same, while this process's sockets go on answering the server. */
export function runBeside(args, env = {}) {
  return new Promise((done) => {
    execFile(
      process.execPath,
      [CLI, ...args],
      { timeout: 30_000, env: { ...process.env, ...env } },
      (error, stdout, stderr) => done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Starts the built command on a loopback port with data of its own, and resolves once it has printed its address. */
export async function startCommand(
  args = [],
  { command = [process.execPath, CLI], data = scratchFolder(), port = '0', env = {} } = {},
) {
  const child = spawn(command[0], [...command.slice(1), '--port', port, '--data', data, ...args], {
    env: { ...process.env, ...env },
  });
  const ended = once(child, 'exit');
  let output = '';
  const url = await new Promise((found, failed) => {
    const collect = (chunk) => {
      output = (output + chunk).slice(-200_000);
      const address = chunk.match(/ is at (http:\S+)/);
      if (address) found(address[1]);
    };
    child.stdout.setEncoding('utf8').on('data', collect);
    child.stderr.setEncoding('utf8').on('data', collect);
    ended.then(() => failed(new Error(`The server ended: ${output}`)));
  });
  const kill = async (signal) => {
    child.kill(signal);
    return (await ended)[0];
  };
  return {
    url,
    data,
    child,
    kill,
    output: () => output,
    /** The same flags, port and data again, once this process has ended. */
    restart: () => startCommand(args, { command, data, env, port: new URL(url).port }),
    async stop() {
      await kill('SIGKILL');
      rmSync(data, { recursive: true, force: true });
    },
  };
}
