#!/usr/bin/env node
import { version } from '../package.json';
import { type Flags, HELP, readCommandLine, UsageError } from './cli/flags.ts';

const BUILT = new URL(/* @vite-ignore */ './', import.meta.url);

interface Command {
  /** What its one argument is, if it has one. */
  readonly takes?: string;
  readonly run: (flags: Flags, argument: string) => string | Promise<string>;
}

// Each command's code is loaded when it is asked for, so that checking a file does not start a database driver.
const data = () => import('./cli/data.ts');
const moderation = () => import('./cli/moderation.ts');
const SERVE: Command = { run: async (flags) => (await import('./cli/serve.ts')).serve(flags, BUILT) };
const COMMANDS = new Map<string, Command>(
  Object.entries<Command>({
    verify: { takes: 'file', run: async (_, file) => (await import('./cli/verify.ts')).verify(file) },
    backup: { takes: 'file', run: async (flags, file) => (await data()).backup(flags, file) },
    'copy-data': { run: async (flags) => (await data()).copyData(flags) },
    reports: { run: async (flags) => (await moderation()).listReports(flags) },
    'reset-name': { takes: 'player', run: async (flags, who) => (await moderation()).resetName(flags, who) },
    ban: { takes: 'player', run: async (flags, who) => (await moderation()).setBanned(flags, who, true) },
    unban: { takes: 'player', run: async (flags, who) => (await moderation()).setBanned(flags, who, false) },
    'close-room': { takes: 'code', run: async (flags, code) => (await moderation()).closeRoom(flags, code) },
    help: { run: () => HELP },
    version: { run: () => version },
  }),
);

function run([name, ...rest]: string[], flags: Flags): string | Promise<string> {
  const command = name === undefined ? SERVE : COMMANDS.get(name);
  if (!command) throw new UsageError(`There is no command ${JSON.stringify(name)}. See --help.`);
  if (rest.length !== (command.takes ? 1 : 0))
    throw new UsageError(
      `${JSON.stringify(name)} takes ${command.takes ? `one ${command.takes}` : 'no file'}. See --help.`,
    );
  return command.run(flags, rest[0]);
}

try {
  const { words, flags } = readCommandLine(process.argv.slice(2), process.env);
  console.log(await run(words, flags));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`lianliankan: ${error.message}`);
  process.exit(1);
}
