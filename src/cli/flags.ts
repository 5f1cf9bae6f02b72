import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { cleanLine, lengthOf } from '../formats/text.ts';

/** This error is the user's mistake, so it is printed as one line with no stack trace. */
export class UsageError extends Error {}

interface Flag<T> {
  /** How the help names its value. A switch has none. */
  readonly value?: string;
  readonly help: string;
  readonly byDefault: T;
  /** Gives `undefined` for a bad value. The user is then told what the flag `takes`. */
  readonly read: (text: string) => T | undefined;
  readonly takes: string;
}

const typed = (text: string): string => text.normalize('NFKC').trim();
const matching =
  (pattern: RegExp) =>
  (text: string): string | undefined =>
    typed(text).match(pattern)?.[0];
/** A URL is only trimmed, and not normalised, because its password may hold any character. */
const url =
  (scheme: RegExp) =>
  (text: string): string | undefined =>
    scheme.test(URL.parse(text)?.protocol ?? '') ? text.trim() : undefined;
const port = (text: string): number | undefined =>
  /^\d+$/.test(typed(text)) && Number(typed(text)) <= 65535 ? Number(typed(text)) : undefined;
const SWITCH: Record<string, boolean | undefined> = {
  1: true,
  true: true,
  yes: true,
  0: false,
  false: false,
  no: false,
};

function timeZone(text: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: typed(text) }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const flag = <T>(definition: Flag<T>): Flag<T> => definition;

const MOST_TEXT = 300;
const textFlag = (help: string): Flag<string | undefined> => ({
  value: 'TEXT',
  help,
  byDefault: undefined,
  read: (text) => (lengthOf(text) <= MOST_TEXT ? cleanLine(text) : undefined),
  takes: `up to ${MOST_TEXT} characters`,
});

const switchFlag = (help: string): Flag<boolean> => ({
  help,
  byDefault: false,
  read: (text) => SWITCH[typed(text).toLowerCase()],
  takes: 'true or false',
});

export const DEFAULT_PORT = 8080;

const FLAGS = {
  port: flag({
    value: 'N',
    help: `the port (${DEFAULT_PORT}; 0 takes any free one)`,
    byDefault: undefined,
    read: port,
    takes: 'a number from 0 to 65535',
  }),
  host: flag({
    value: 'NAME',
    help: 'the address (127.0.0.1; 0.0.0.0 lets phones in)',
    byDefault: '127.0.0.1',
    read: matching(/^\S+$/),
    takes: 'an address, such as 0.0.0.0',
  }),
  open: switchFlag('open the browser; with no --port, also pass over ports that are in use'),
  data: flag({
    value: 'DIR',
    help: "the folder for the SQLite database (the user's data folder)",
    byDefault: envPaths('lianliankan', { suffix: '' }).data,
    read: (text) => text || undefined,
    takes: 'a folder',
  }),
  database: flag({
    value: 'URL',
    help: 'a PostgreSQL database to use instead',
    byDefault: undefined,
    read: url(/^postgres(ql)?:$/),
    takes: 'a URL that starts with postgres://',
  }),
  redis: flag({
    value: 'URL',
    help: 'a Redis through which many processes are one service',
    byDefault: undefined,
    read: url(/^rediss?:$/),
    takes: 'a URL that starts with redis://',
  }),
  'public-path': flag({
    value: 'PATH',
    help: "the path at which a proxy reaches this process's sockets",
    byDefault: undefined,
    read: matching(/^(\/[\w-]+){1,3}(?=\/?$)/),
    takes: 'a path, such as /one',
  }),
  'trust-proxy': switchFlag("take a player's address from X-Forwarded-For"),
  'time-zone': flag({
    value: 'ZONE',
    help: "where the daily board changes at midnight (this computer's)",
    byDefault: undefined,
    read: timeZone,
    takes: 'a zone, such as Asia/Shanghai',
  }),
  'blocked-words': flag({
    value: 'FILE',
    help: 'more words that no name may hold, one on each line',
    byDefault: undefined,
    read: (text) => text || undefined,
    takes: 'a file',
  }),
  notice: textFlag('a notice for the first screen'),
  footer: textFlag('a line for the foot of the first screen, such as a registration number'),
  'footer-link': flag({
    value: 'URL',
    help: 'where that line leads',
    byDefault: undefined,
    read: url(/^https?:$/),
    takes: 'a URL that starts with https://',
  }),
  'metrics-port': flag({
    value: 'N',
    help: 'serve Prometheus metrics on this port of 127.0.0.1',
    byDefault: undefined,
    read: port,
    takes: 'a number from 0 to 65535',
  }),
  'log-level': flag({
    value: 'LEVEL',
    help: 'debug, info, warn, error or silent (info; warn in a terminal)',
    byDefault: process.stderr.isTTY ? 'warn' : 'info',
    read: (text) => matching(/^(debug|info|warn|error|silent)$/)(text.toLowerCase()),
    takes: 'debug, info, warn, error or silent',
  }),
};

export type Flags = { readonly [Name in keyof typeof FLAGS]: (typeof FLAGS)[Name]['byDefault'] };

export const HELP = `连连看 Lianliankan

  lianliankan [flags]                     serve the game
  lianliankan verify FILE                 check a replay file, and print its result
  lianliankan backup FILE [--data DIR]    copy the SQLite database, also while it is in use
  lianliankan copy-data --database URL    copy the SQLite database into an empty PostgreSQL one
  lianliankan reports                     list what players have reported
  lianliankan reset-name PLAYER           give a player a generated name; PLAYER is id:… or a name
  lianliankan ban PLAYER, unban PLAYER    keep a player out of online play, or let them back
  lianliankan close-room CODE             close a room, and end its match

${Object.entries(FLAGS)
  .map(([name, { value = '', help }]) => `  ${`--${name} ${value}`.padEnd(22)}${help}`)
  .join('\n')}
  --version, --help

Each flag has a variable: --time-zone is LIANLIANKAN_TIME_ZONE. The flag wins.`;

function parse(args: string[]): ReturnType<typeof parseArgs> {
  const types = Object.entries(FLAGS).map(([name, { value }]) => [
    name,
    { type: value ? 'string' : 'boolean' },
  ]);
  const options = {
    ...Object.fromEntries(types),
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}. See --help.`);
  }
}

/** `words` are the subcommand and its arguments; --help and --version become one. */
export function readCommandLine(
  args: string[],
  environment: NodeJS.ProcessEnv,
): { words: string[]; flags: Flags } {
  const { values, positionals } = parse(args);
  const entries = Object.entries(FLAGS).map(([name, { byDefault, read, takes }]) => {
    const variable = `LIANLIANKAN_${name.toUpperCase().replaceAll('-', '_')}`;
    const given = values[name] ?? (environment[variable] || undefined);
    if (given === undefined) return [name, byDefault];
    const value = read(String(given));
    // What was given is not repeated, since it may hold a password.
    if (value === undefined)
      throw new UsageError(`${name in values ? `--${name}` : variable} takes ${takes}.`);
    return [name, value];
  });
  return {
    words: values.help ? ['help'] : values.version ? ['version'] : positionals,
    flags: Object.fromEntries(entries),
  };
}
