// A process may write to its rooms only while it has a row in `processes`, which it renews with every write.
import { setTimeout as sleep } from 'node:timers/promises';
import { timeOf } from './database.ts';
import { type Database, LEASE_MS } from './tables.ts';

/** Gives `false` if another process has taken the lease away. */
export async function renewLease(tx: Database, id: string, isNew: boolean, now: number): Promise<boolean> {
  if (isNew)
    await tx
      .insertInto('processes')
      .values({ id, seen_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  const renewal = tx.updateTable('processes').set({ seen_at: now }).where('id', '=', id);
  return Boolean((await renewal.executeTakeFirstOrThrow()).numUpdatedRows);
}

export async function dropLease(db: Database, id: string): Promise<void> {
  await db.deleteFrom('processes').where('id', '=', id).execute();
}

/**
 * Says whether another server is running. It waits until a lease is renewed or all have run out, since a process that
 * was just killed still has one.
 */
export async function isBeingServed(db: Database): Promise<boolean> {
  const since = await timeOf(db);
  for (;;) {
    const latest = db.selectFrom('processes').select('seen_at').orderBy('seen_at', 'desc').limit(1);
    const seenAt = (await latest.executeTakeFirst())?.seen_at ?? 0;
    if (seenAt > since) return true;
    if (seenAt < (await timeOf(db)) - LEASE_MS) return false;
    await sleep(200);
  }
}
