// Rooms as the database has them, and which process owns each.
import type { Deck } from '../../content/decks/deck.ts';
import type { MatchAction, MatchOptions, MatchRecord } from '../../game/match/actions.ts';
import type { ListedRoom } from '../../protocol/api.ts';
import type { LobbySeat } from '../../protocol/messages.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../protocol/room-code.ts';
import type { RoomKind } from '../../protocol/room-policy.ts';
import { randomText } from '../ids.ts';
import { toldApart } from '../namesakes.ts';
import { pairTickets } from './queue.ts';
import { type Database, LEASE_MS } from './tables.ts';

const MOST_LISTED = 50;

/** A name for one class alone, which no profile holds. It outlasts the pupil's seat. */
export interface GivenName {
  readonly id: string;
  readonly name: string;
  readonly byHost: boolean;
}

export interface LobbyState {
  readonly kind: RoomKind;
  hostId: string | null;
  options: MatchOptions;
  /** Played in place of tiles. */
  deck?: Deck;
  seats: LobbySeat[];
  /** Those whom a host has sent away, the latest last. */
  kicked: string[];
  /** The latest last. */
  names?: GivenName[];
}

export interface DealtMatch {
  readonly id: string;
  readonly round: number;
  /** The players' ids, by seat. */
  readonly ids: readonly string[];
  /** The deal, without actions. */
  readonly record: MatchRecord;
}

export interface RoomState {
  readonly version: 1;
  readonly lobby: LobbyState;
  readonly match: DealtMatch | null;
}

export interface StoredRoom {
  readonly state: RoomState;
  readonly actions: readonly MatchAction[];
}

/** `false` if the code is taken. */
export async function insertRoom(
  db: Database,
  code: string,
  owner: string,
  state: RoomState,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('rooms')
    .values({ code, owner, state: JSON.stringify(state) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

class TicketTaken extends Error {}

/** Gives its code, which the queue's `tickets` get too. `null`, and no room, if one of those is taken. */
export function createRoom(
  db: Database,
  owner: string,
  state: RoomState,
  tickets: readonly string[],
): Promise<string | null> {
  const created = db.transaction().execute(async (tx) => {
    let code: string;
    do code = randomText(CODE_ALPHABET, CODE_LENGTH);
    while (!(await insertRoom(tx, code, owner, state)));
    if (tickets.length > 0 && !(await pairTickets(tx, tickets, code))) throw new TicketTaken();
    return code;
  });
  return created.catch((error) => (error instanceof TicketTaken ? null : Promise.reject(error)));
}

/**
 * Says who owns a room, after giving it to `claimant` if its owner is dead. Deleting the dead
 * process's row is what bars it from writing again, should it only have been slow.
 */
export async function claimRoom(
  db: Database,
  code: string,
  claimant: string,
  now: number,
): Promise<string | undefined> {
  const ownerNow = async (): Promise<string | undefined> =>
    (await db.selectFrom('rooms').select('owner').where('code', '=', code).execute())[0]?.owner;
  const owner = await ownerNow();
  if (owner === undefined || owner === claimant) return owner;
  await db
    .deleteFrom('processes')
    .where('id', '=', owner)
    .where('seen_at', '<', now - LEASE_MS)
    .execute();
  await db
    .updateTable('rooms')
    .set({ owner: claimant, listing: null })
    .where('code', '=', code)
    .where('owner', '=', owner)
    .where('owner', 'not in', db.selectFrom('processes').select('id'))
    .execute();
  return ownerNow();
}

export async function loadRoom(db: Database, code: string): Promise<StoredRoom> {
  const row = await db.selectFrom('rooms').select('state').where('code', '=', code).executeTakeFirstOrThrow();
  const state: RoomState = JSON.parse(row.state);
  const moves = db.selectFrom('moves').select('actions').where('code', '=', code);
  const rows = await moves
    .where('round', '=', state.match?.round ?? 0)
    .orderBy('position')
    .execute();
  return { state, actions: rows.flatMap(({ actions }) => JSON.parse(actions)) };
}

/** The rooms of dead processes, and those of `self`, which knows which of them it has lost. */
export async function roomsToAdopt(db: Database, self: string, now: number): Promise<string[]> {
  const others = db
    .selectFrom('processes')
    .select('id')
    .where('seen_at', '>=', now - LEASE_MS)
    .where('id', '!=', self);
  return (await db.selectFrom('rooms').select('code').where('owner', 'not in', others).execute()).map(
    ({ code }) => code,
  );
}

export async function listedRooms(db: Database, now: number): Promise<ListedRoom[]> {
  const rows = await db
    .selectFrom('rooms')
    .innerJoin('processes', 'processes.id', 'rooms.owner')
    .select('listing')
    .where('seen_at', '>=', now - LEASE_MS)
    .where('listing', 'is not', null)
    // A listing begins with `playing`, so this puts the rooms that are waiting first.
    .orderBy('listing')
    .limit(MOST_LISTED)
    .execute();
  const rooms = rows.map(({ listing }): ListedRoom => JSON.parse(String(listing)));
  const hosts = toldApart(rooms.map(({ host }) => host));
  return rooms.map((room, index) => ({ ...room, host: hosts[index] }));
}
