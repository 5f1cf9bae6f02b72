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
import { type Database, LEASE_MS, type Tables } from './tables.ts';

const MOST_LISTED = 50;

/** A pupil's name in one class. It is not in their profile, and it is kept if they leave and come back. */
export interface GivenName {
  readonly id: string;
  readonly name: string;
  readonly byHost: boolean;
}

export interface LobbyState {
  readonly kind: RoomKind;
  hostId: string | null;
  options: MatchOptions;
  /** A class may play these cards in place of tiles. */
  deck?: Deck;
  seats: LobbySeat[];
  /** The ids of the people whom the host has removed, the latest last. */
  kicked: string[];
  /** The names are kept in the order in which they were given, so that the oldest can be dropped. */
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
  /** The time on a class's clock, which may be later than its last action. */
  readonly clockAt?: number;
}

/** Who made a room, so that the limits on open rooms still hold after a restart. */
export interface Maker {
  readonly id: string;
  /** A few bits of a hash of their address. */
  readonly network: number;
}

export interface RoomToAdopt {
  readonly code: string;
  /** Rooms from before schema 004 have none. */
  readonly maker?: Maker;
}

function makerIn(row: Pick<Tables['rooms'], 'maker_id' | 'maker_network'>): Maker | undefined {
  return row.maker_id === null ? undefined : { id: row.maker_id, network: Number(row.maker_network) };
}

/** Gives `false` if the code is taken. */
export async function insertRoom(
  db: Database,
  code: string,
  owner: string,
  state: RoomState,
  maker?: Maker,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('rooms')
    .values({ code, owner, state: JSON.stringify(state), maker_id: maker?.id, maker_network: maker?.network })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

class TicketTaken extends Error {}

/** Gives the new room's code, and writes it on the quick-match tickets of the people in `tickets`. If one of
 * them has just been given another room, it makes none and gives `null`. */
export function createRoom(
  db: Database,
  owner: string,
  state: RoomState,
  maker: Maker,
  tickets: readonly string[],
): Promise<string | null> {
  const created = db.transaction().execute(async (tx) => {
    let code: string;
    do code = randomText(CODE_ALPHABET, CODE_LENGTH);
    while (!(await insertRoom(tx, code, owner, state, maker)));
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

export async function loadRoom(db: Database, code: string): Promise<StoredRoom & { readonly maker?: Maker }> {
  const row = await db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirstOrThrow();
  const state: RoomState = JSON.parse(row.state);
  const latest = { code, round: state.match?.round ?? 0 };
  const moves = db
    .selectFrom('moves')
    .select('actions')
    .where((where) => where.and(latest));
  const actions = (await moves.orderBy('position').execute()).flatMap((each) => JSON.parse(each.actions));
  const [clock] = await db
    .selectFrom('clocks')
    .select('at')
    .where((where) => where.and(latest))
    .execute();
  return { state, actions, clockAt: clock?.at, maker: makerIn(row) };
}

/** Whether the person is the room's host, has a seat or a name in it, or played in its latest match. */
export async function belongsInRoom(db: Database, code: string, id: string): Promise<boolean> {
  const [row] = await db.selectFrom('rooms').select('state').where('code', '=', code).execute();
  if (!row) return false;
  const { lobby, match }: RoomState = JSON.parse(row.state);
  const known = [...lobby.seats, ...(lobby.names ?? [])].map((person) => person.id);
  return [lobby.hostId, ...known, ...(match?.ids ?? [])].includes(id);
}

/** Gives the rooms of dead processes, and also those of `self`, since a room that failed is no longer loaded. */
export async function roomsToAdopt(db: Database, self: string, now: number): Promise<RoomToAdopt[]> {
  const others = db
    .selectFrom('processes')
    .select('id')
    .where('seen_at', '>=', now - LEASE_MS)
    .where('id', '!=', self);
  const rooms = db.selectFrom('rooms').select(['code', 'maker_id', 'maker_network']);
  const rows = await rooms.where('owner', 'not in', others).execute();
  return rows.map((row) => ({ code: row.code, maker: makerIn(row) }));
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
