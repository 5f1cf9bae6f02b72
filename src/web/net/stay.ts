// The browser remembers whether the player was seated, watching or leaving in each room, so that a reload changes
// nothing.
import { type Stay, staySchema } from '../../formats/local-data.ts';
import { ROOM_POLICIES } from '../../protocol/room-policy.ts';
import { readGroup, readStored, removeStored, writeStored } from '../storage/store.ts';
import { Connection } from './connection.ts';

/** A stay is remembered for longer than any match waits for a player who is away. */
const KEPT_MS = 15 * 60_000;

const leaving = new Map<string, Connection>();

function isRecent({ date, as }: Stay): boolean {
  return Date.now() - date < (as === 'leading' ? ROOM_POLICIES.class.emptyMs : KEPT_MS);
}

export function stayIn(code: string): Stay | undefined {
  const stay = readStored(`stay.${code}`, staySchema);
  return stay && isRecent(stay) ? stay : undefined;
}

export function noteStay(code: string, change: Partial<Stay>): void {
  const stay = { version: 1, as: 'seated', closedRound: 0, ...stayIn(code), ...change, date: Date.now() };
  writeStored(`stay.${code}`, stay);
}

export function forgetStay(code: string): void {
  leaving.get(code)?.close();
  leaving.delete(code);
  removeStored(`stay.${code}`);
}

/** Gives up the seat, and goes on trying until the server has heard. */
export function leaveRoom(code: string, connection: Connection): void {
  noteStay(code, { as: 'leaving' });
  leaving.set(code, connection);
  connection.leave(() => forgetStay(code));
}

/** Finishes the leaving that an earlier page began, and forgets what is too old to matter. */
export function settleStays(): void {
  for (const { id: code, ...stay } of readGroup('stay', staySchema)) {
    if (!isRecent(stay)) forgetStay(code);
    else if (stay.as === 'leaving' && !leaving.has(code))
      leaveRoom(code, new Connection(code, () => {}, true));
  }
}

/** The room of a match or a class that the player went away from last, and can still return to. */
export function unfinishedRoom(as: 'playing' | 'leading'): string | undefined {
  const stays = readGroup('stay', staySchema).filter((stay) => stay.as === as && isRecent(stay));
  return stays.sort((one, other) => other.date - one.date)[0]?.id;
}
