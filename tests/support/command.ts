import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');

/** Starts the built command on a free loopback port, and resolves once it has printed its address. */
export async function startCommand(args = [], { command = [process.execPath, CLI] } = {}) {
  const child = spawn(command[0], [...command.slice(1), '--port', '0', ...args]);
  const ended = once(child, 'exit');
  let output = '';
  const url = await new Promise((found, failed) => {
    const collect = (chunk) => {
      output += chunk;
      const address = output.match(/ is at (http:\S+)/);
      if (address) found(address[1]);
    };
    child.stdout.setEncoding('utf8').on('data', collect);
    child.stderr.setEncoding('utf8').on('data', collect);
    ended.then(() => failed(new Error(`The server ended: ${output}`)));
  });
  return {
    url,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await ended;
    },
  };
}
