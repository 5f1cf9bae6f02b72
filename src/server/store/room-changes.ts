import type { MatchAction } from '../../game/match/actions.ts';
import type { ListedRoom } from '../../protocol/api.ts';
import { inChunks, timeOf } from './database.ts';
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
  readonly result?: MatchResult;
  readonly closed?: true;
}

async function storeChanges(
  tx: Database,
  changes: readonly RoomChange[],
  now: number,
): Promise<Map<string, RatedPlayers>> {
  const ratings = new Map<string, RatedPlayers>();
  const rows: Tables['moves'][] = [];
  const rooms = new Map<string, NonNullable<RoomChange['room']>>();
  const closed: string[] = [];
  for (const { code, room, moves, result, closed: isClosed } of changes) {
    if (moves)
      rows.push({ code, round: moves.round, position: moves.from, actions: JSON.stringify(moves.actions) });
    if (room) rooms.set(code, room);
    if (result) ratings.set(result.id, await storeResult(tx, result, now));
    if (isClosed) closed.push(code);
  }
  for (const chunk of inChunks(rows)) {
    await tx
      .insertInto('moves')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  for (const [code, { state, listing }] of rooms) {
    const values = { state: JSON.stringify(state), listing: listing && JSON.stringify(listing) };
    await tx.updateTable('rooms').set(values).where('code', '=', code).execute();
    await tx
      .deleteFrom('moves')
      .where('code', '=', code)
      .where('round', '<', state.match?.round ?? 0)
      .execute();
  }
  for (const codes of inChunks(closed)) {
    await tx.deleteFrom('rooms').where('code', 'in', codes).execute();
    await tx.deleteFrom('moves').where('code', 'in', codes).execute();
  }
  return ratings;
}

class LeaseLost extends Error {}

/** May be repeated. Gives the rating changes by match id, or `null`, with nothing stored, if the lease is lost. */
export function storeBatch(
  db: Database,
  owner: string,
  isNewOwner: boolean,
  changes: readonly RoomChange[],
): Promise<Map<string, RatedPlayers> | null> {
  const stored = db.transaction().execute(async (tx) => {
    const now = await timeOf(tx);
    const ratings = await storeChanges(tx, changes, now);
    if (!(await renewLease(tx, owner, isNewOwner, now))) throw new LeaseLost();
    return ratings;
  });
  return stored.catch((error) => (error instanceof LeaseLost ? null : Promise.reject(error)));
}
