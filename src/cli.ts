#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../package.json';
import { type Flags, HELP, readCommandLine, UsageError } from './cli/flags.ts';

const PAGES = fileURLToPath(new URL(/* @vite-ignore */ 'web', import.meta.url));
const FILES_WANTED = new Map(Object.entries({ verify: 1, backup: 1, 'copy-data': 0, help: 0, version: 0 }));

/** Each is loaded when it is asked for, so that checking a file does not start a database driver. */
async function run([command, ...files]: string[], flags: Flags): Promise<string> {
  const wanted = command === undefined ? 0 : FILES_WANTED.get(command);
  if (wanted === undefined)
    throw new UsageError(`There is no command ${JSON.stringify(command)}. See --help.`);
  if (files.length !== wanted)
    throw new UsageError(`${JSON.stringify(command)} takes ${wanted ? 'one' : 'no'} file. See --help.`);
  switch (command) {
    case undefined:
      return (await import('./cli/serve.ts')).serve(flags, PAGES);
    case 'verify':
      return (await import('./cli/verify.ts')).verify(files[0]);
    case 'backup':
      return (await import('./cli/data.ts')).backup(flags, files[0]);
    case 'copy-data':
      return (await import('./cli/data.ts')).copyData(flags);
    case 'help':
      return HELP;
    default:
      return version;
  }
}

try {
  const { words, flags } = readCommandLine(process.argv.slice(2), process.env);
  console.log(await run(words, flags));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`lianliankan: ${error.message}`);
  process.exit(1);
}
