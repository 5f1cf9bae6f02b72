import { parseArgs } from 'node:util';

/** A mistake of the user's, to be told in one line and without a stack. */
export class UsageError extends Error {}

export const HELP = `连连看 Lianliankan

Usage: lianliankan [flags]

  --port N      the port to listen on (default 8080; 0 takes any free one)
  --host NAME   the address to listen on (default 127.0.0.1; 0.0.0.0 lets phones in)
  --version     print the version
  --help        print this text`;

export interface Flags {
  readonly port: number;
  readonly host: string;
  readonly help: boolean;
  readonly version: boolean;
}

function typed(text: string): string {
  return text.normalize('NFKC').trim();
}

function portOf(text: string): number {
  const port = /^\d+$/.test(typed(text)) ? Number(typed(text)) : Number.NaN;
  if (!(port <= 65535))
    throw new UsageError(`--port takes a number from 0 to 65535, not ${JSON.stringify(text)}.`);
  return port;
}

function hostOf(text: string): string {
  // Node takes an empty host for every address, which nobody who left it empty has asked for.
  if (!typed(text)) throw new UsageError('--host takes an address, such as 0.0.0.0.');
  return typed(text);
}

export function readFlags(args: string[]): Flags {
  try {
    const { values } = parseArgs({
      args,
      options: {
        port: { type: 'string', default: '8080' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h', default: false },
        version: { type: 'boolean', short: 'v', default: false },
      },
    });
    return { ...values, port: portOf(values.port), host: hostOf(values.host) };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}. See --help.`);
  }
}
