// Players' reports, and what the server's host does about them.
import { ApiError, type RequestOf } from '../../protocol/api.ts';
import type { NameRules } from '../name-rules.ts';
import { type Account, deletePlayers, findAccount } from './players.ts';
import type { Database, Tables } from './tables.ts';

const MOST_SHOWN = 200;
/** A running server looks every second. One that starts later finds the change in the player's row. */
const REFRESH_FOR_MS = 60_000;

/** One player has one report about another: the latest. */
export async function fileReport(
  db: Database,
  reporterId: string,
  { id, reason, code }: RequestOf<'report'>,
  now: number,
): Promise<void> {
  const [reported] = await db.selectFrom('players').select('name').where('id', '=', id).execute();
  if (!reported || id === reporterId) throw new ApiError('not-found');
  const report = { reason, name: reported.name, code: code ?? null, made_at: now };
  await db
    .insertInto('reports')
    .values({ player_id: id, reporter_id: reporterId, ...report })
    .onConflict((conflict) => conflict.columns(['player_id', 'reporter_id']).doUpdateSet(report))
    .execute();
}

export function latestReports(db: Database): Promise<Tables['reports'][]> {
  return db.selectFrom('reports').selectAll().orderBy('made_at', 'desc').limit(MOST_SHOWN).execute();
}

export function playersWith(
  db: Database,
  column: 'id' | 'name',
  value: string,
): Promise<Tables['players'][]> {
  return db.selectFrom('players').selectAll().where(column, '=', value).limit(MOST_SHOWN).execute();
}

/** Settles the reports about the player, and tells the running servers. */
export async function changePlayer(
  db: Database,
  id: string,
  change: Partial<Pick<Tables['players'], 'name' | 'banned'>>,
  now: number,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await tx.updateTable('players').set(change).where('id', '=', id).execute();
    await tx.deleteFrom('reports').where('player_id', '=', id).execute();
    await tx.deleteFrom('queue').where('player_id', '=', id).execute();
    await tx.insertInto('orders').values({ type: 'refresh-player', target: id, made_at: now }).execute();
  });
}

/** Also tells the running servers, which take the player out of their rooms. */
export async function deleteProfile(db: Database, id: string, now: number): Promise<void> {
  await deletePlayers(db, [id]);
  await db.insertInto('orders').values({ type: 'refresh-player', target: id, made_at: now }).execute();
}

/** `false` if there is no such room. Its owner closes it, since nobody else may write to it. */
export async function orderClosing(db: Database, code: string, now: number): Promise<boolean> {
  if (!(await db.selectFrom('rooms').select('code').where('code', '=', code).executeTakeFirst()))
    return false;
  await db.insertInto('orders').values({ type: 'close-room', target: code, made_at: now }).execute();
  return true;
}

/** Carrying one out twice does no harm, so nobody keeps track of which have been seen. */
export async function standingOrders(
  db: Database,
  names: NameRules,
  owner: string,
  now: number,
): Promise<{ roomsToClose: string[]; changedAccounts: Account[]; deletedIds: string[] }> {
  const targets = db.selectFrom('orders').select('target').distinct();
  const rooms = await targets
    .innerJoin('rooms', 'rooms.code', 'orders.target')
    .where('type', '=', 'close-room')
    .where('owner', '=', owner)
    .execute();
  const players = await targets
    .where('type', '=', 'refresh-player')
    .where('made_at', '>', now - REFRESH_FOR_MS)
    .execute();
  const accounts = await Promise.all(players.map(({ target }) => findAccount(db, names, { id: target })));
  return {
    roomsToClose: rooms.map(({ target }) => target),
    changedAccounts: accounts.flatMap((account) => account ?? []),
    deletedIds: players.filter((_, index) => !accounts[index]).map(({ target }) => target),
  };
}
