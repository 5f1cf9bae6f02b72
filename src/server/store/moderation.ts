// Players' reports, and what the server's host does about them.
import { ApiError, type RequestOf } from '../../protocol/api.ts';
import type { NameRules } from '../name-rules.ts';
import { type Account, deletePlayers, findAccount } from './players.ts';
import type { Database, Tables } from './tables.ts';

const MOST_SHOWN = 200;
/** An order about a player stands for this long. A server that starts later finds the change in the player's row. */
const REFRESH_FOR_MS = 60_000;

/** Only a player's latest report about another player is kept. */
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

/** Bans or unbans a player, or resets their name. It also settles the reports about them, and tells the servers. */
export async function changePlayer(
  db: Database,
  id: string,
  change: Partial<Pick<Tables['players'], 'name' | 'removed_name' | 'banned'>>,
  now: number,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await tx.updateTable('players').set(change).where('id', '=', id).execute();
    await tx.deleteFrom('reports').where('player_id', '=', id).execute();
    await tx.deleteFrom('queue').where('player_id', '=', id).execute();
    const type = 'name' in change ? 'reset-name' : 'refresh-player';
    await tx.insertInto('orders').values({ type, target: id, made_at: now }).execute();
  });
}

/** Deletes the player and tells the running servers, which take the player out of their rooms. */
export async function deleteProfile(db: Database, id: string, now: number): Promise<void> {
  await deletePlayers(db, [id]);
  await db.insertInto('orders').values({ type: 'refresh-player', target: id, made_at: now }).execute();
}

/** Asks the process that owns a room to close it, since no other may write to it. Gives `false` if there is no such room. */
export async function orderClosing(db: Database, code: string, now: number): Promise<boolean> {
  if (!(await db.selectFrom('rooms').select('code').where('code', '=', code).executeTakeFirst()))
    return false;
  await db.insertInto('orders').values({ type: 'close-room', target: code, made_at: now }).execute();
  return true;
}

export interface Orders {
  readonly roomsToClose: readonly string[];
  /** The people to take out of every room. Someone who has deleted their profile has `left`. */
  readonly removals: readonly { readonly id: string; readonly reason: 'banned' | 'left' }[];
  readonly nameResets: readonly { readonly account: Account; readonly orderedAt: number }[];
}

/** Every server is given the same orders again each second, so that none has to record which it has seen. */
export async function standingOrders(
  db: Database,
  names: NameRules,
  owner: string,
  now: number,
): Promise<Orders> {
  const rooms = await db
    .selectFrom('orders')
    .select('target')
    .distinct()
    .innerJoin('rooms', 'rooms.code', 'orders.target')
    .where('type', '=', 'close-room')
    .where('owner', '=', owner)
    .execute();
  const orders = await db
    .selectFrom('orders')
    .selectAll()
    .where('type', 'in', ['refresh-player', 'reset-name'])
    .where('made_at', '>', now - REFRESH_FOR_MS)
    .execute();
  const accounts = await Promise.all(orders.map(({ target }) => findAccount(db, names, { id: target })));
  return {
    roomsToClose: rooms.map(({ target }) => target),
    removals: orders.flatMap(({ target: id }, index) =>
      accounts[index]?.banned === false ? [] : { id, reason: accounts[index] ? 'banned' : 'left' },
    ),
    nameResets: orders.flatMap(({ type, made_at: orderedAt }, index) => {
      const account = accounts[index];
      return account && type === 'reset-name' ? { account, orderedAt } : [];
    }),
  };
}
