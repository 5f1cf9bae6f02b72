#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../package.json';
import { type Flags, HELP, readFlags, UsageError } from './cli/flags.ts';
import { greeting } from './cli/greeting.ts';
import { startServer } from './server/server.ts';

function explainListenError(error: NodeJS.ErrnoException, { host, port }: Flags): Error {
  if (error.code === 'EADDRINUSE')
    return new UsageError(`Port ${port} is in use. Choose another with --port.`);
  if (error.code === 'EACCES')
    return new UsageError(`This user may not listen on port ${port}. Choose another with --port.`);
  if (error.syscall === 'listen' || error.syscall === 'getaddrinfo') {
    return new UsageError(`${JSON.stringify(host)} is not an address of this computer. Check --host.`);
  }
  return error;
}

async function serve(flags: Flags): Promise<string> {
  const pages = fileURLToPath(new URL(/* @vite-ignore */ 'web', import.meta.url));
  const address = await startServer({ ...flags, pages }).catch((error) => {
    throw explainListenError(error, flags);
  });
  return greeting(address);
}

try {
  const flags = readFlags(process.argv.slice(2));
  console.log(flags.help ? HELP : flags.version ? version : await serve(flags));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`lianliankan: ${error.message}`);
  process.exit(1);
}
