// Works out who a request is from, and from which address, in the same way for sockets and routes.
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Person } from '../formats/players.ts';
import { policyOf, type RoomKind } from '../protocol/room-policy.ts';
import type { Account } from './store/players.ts';

export interface Caller extends Account {
  readonly address: string;
}

/** Gives the person as the others in a room of this kind see them. */
export function personIn(kind: RoomKind, { person, publicName }: Omit<Account, 'banned'>): Person {
  return policyOf({ kind }).amongStrangers ? { ...person, name: publicName } : person;
}

/** One home has a whole /64 of IPv6 addresses, so they count as one. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/**
 * Behind a trusted proxy this takes the last forwarded address, since the proxy added it and a client cannot forge it.
 */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded =
    trustProxy &&
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)
      ?.trim();
  return networkOf(forwarded || (socket.remoteAddress ?? ''));
}

/** Whether a browser's request is from this server's own page. Other programs send no origin, and pass. */
export function isOwnOrigin({ headers: { origin, host = '' } }: IncomingMessage, anyPort = false): boolean {
  if (origin === undefined) return true;
  const page = URL.parse(origin);
  const server = page && URL.parse(`${page.protocol}//${host}`);
  return Boolean(page && server && (anyPort ? page.hostname === server.hostname : page.host === server.host));
}
