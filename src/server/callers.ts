// Where a request comes from. Sockets and routes ask the same way.
import type { IncomingMessage } from 'node:http';
import type { Player } from '../protocol/players.ts';

export interface Caller {
  readonly player: Player;
  readonly address: string;
}

/** Behind a trusted proxy, the last forwarded address: the one that the proxy itself added. */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded =
    trustProxy &&
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)
      ?.trim();
  return forwarded || (socket.remoteAddress ?? '');
}

/** Whether a browser's request is from this server's own page. Other programs send no origin, and pass. */
export function isOwnOrigin({ headers: { origin, host = '' } }: IncomingMessage, anyPort = false): boolean {
  if (origin === undefined) return true;
  const page = URL.parse(origin);
  const server = page && URL.parse(`${page.protocol}//${host}`);
  return Boolean(page && server && (anyPort ? page.hostname === server.hostname : page.host === server.host));
}
