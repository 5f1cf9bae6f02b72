import { CompiledQuery } from 'kysely';
import type { MatchAction } from '../../game/match/actions.ts';
import type { ListedRoom } from '../../protocol/api.ts';
import { inChunks, isPostgres, timeOf } from './database.ts';
import { renewLease } from './leases.ts';
import { type MatchResult, type RatedPlayers, storeResult } from './matches.ts';
import type { RoomState } from './rooms.ts';
import type { Database, Tables } from './tables.ts';

export interface RoomChange {
  readonly code: string;
  readonly room?: { readonly state: RoomState; readonly listing: ListedRoom | null };
  readonly moves?: {
    readonly round: number;
    readonly from: number;
    readonly actions: readonly MatchAction[];
  };
  readonly clock?: { readonly round: number; readonly at: number };
  readonly result?: MatchResult;
  readonly closed?: true;
}

export interface Batch {
  /** A JSON array of `[code, round, position, actions]`. As text, it passes to the thread and into SQL cheaply. */
  readonly moves: string;
  readonly changes: readonly Omit<RoomChange, 'moves'>[];
}

/** The same statement inserts any number of rows, so that it is prepared only once. */
async function insertMoves(tx: Database, moves: string): Promise<void> {
  const rows = isPostgres(tx) ? 'json_array_elements($1)' : 'json_each(?)';
  const text = `insert into moves (code, round, position, actions)
    select value ->> 0, cast(value ->> 1 as integer), cast(value ->> 2 as integer), value ->> 3
    from ${rows} where true on conflict do nothing`;
  await tx.executeQuery(CompiledQuery.raw(text, [moves]));
}

async function storeChanges(
  tx: Database,
  { moves, changes }: Batch,
  now: number,
): Promise<Map<string, RatedPlayers>> {
  const ratings = new Map<string, RatedPlayers>();
  const rooms = new Map<string, NonNullable<RoomChange['room']>>();
  const clocks = new Map<string, Tables['clocks']>();
  const closed: string[] = [];
  for (const { code, room, clock, result, closed: isClosed } of changes) {
    if (room) rooms.set(code, room);
    if (clock) clocks.set(code, { code, ...clock });
    if (result) ratings.set(result.id, await storeResult(tx, result, now));
    if (isClosed) closed.push(code);
  }
  if (moves !== '[]') await insertMoves(tx, moves);
  for (const [code, { state, listing }] of rooms) {
    const values = { state: JSON.stringify(state), listing: listing && JSON.stringify(listing) };
    await tx.updateTable('rooms').set(values).where('code', '=', code).execute();
    await tx
      .deleteFrom('moves')
      .where('code', '=', code)
      .where('round', '<', state.match?.round ?? 0)
      .execute();
  }
  for (const clock of clocks.values())
    await tx
      .insertInto('clocks')
      .values(clock)
      .onConflict((conflict) => conflict.column('code').doUpdateSet(clock))
      .execute();
  for (const codes of inChunks(closed))
    for (const table of ['rooms', 'moves', 'clocks'] as const)
      await tx.deleteFrom(table).where('code', 'in', codes).execute();
  return ratings;
}

class LeaseLost extends Error {}

/** Storing a batch twice does no harm. Gives the rating changes by match id. If the lease is lost, it stores
 * nothing and gives `null`. */
export function storeBatch(
  db: Database,
  owner: string,
  isNewOwner: boolean,
  batch: Batch,
): Promise<Map<string, RatedPlayers> | null> {
  const stored = db.transaction().execute(async (tx) => {
    const now = await timeOf(tx);
    const ratings = await storeChanges(tx, batch, now);
    if (!(await renewLease(tx, owner, isNewOwner, now))) throw new LeaseLost();
    return ratings;
  });
  return stored.catch((error) => (error instanceof LeaseLost ? null : Promise.reject(error)));
}
