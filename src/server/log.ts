import { writeSync } from 'node:fs';
import pino from 'pino';

/** A line that cannot be written at once, to a full disk or a full pipe, is dropped. Pino's own writer waits. */
function write(line: string): void {
  try {
    writeSync(2, line);
  } catch {}
}

/** The log is JSON lines on standard error. It may hold ids and counts, but never a token, a name or a chat line. */
export const log = pino(
  {
    // A database's error carries the values of its query, so only these fields of any error are kept.
    serializers: {
      err: (error) => ({
        type: error?.name,
        code: error?.code,
        message: error?.message,
        stack: error?.stack,
      }),
    },
  },
  { write },
);
