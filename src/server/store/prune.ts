import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY_MS } from '../../game/days.ts';
import { deletePlayers } from './players.ts';
import type { Database } from './tables.ts';

const KEPT_DAYS = { matches: 90, daily: 30, reports: 30, players: 400, playersWhoNeverPlayed: 30 };
/** Pruning deletes a few rows and then rests, because storing moves needs the same lock and the same disk. */
const CHUNK = 25;
const REST_PER_WORK = 9;

/** Deletes the rows that `find` gives, until it gives none. */
async function drain<Row>(
  find: { limit(count: number): { execute(): Promise<Row[]> } },
  remove: (rows: Row[]) => Promise<unknown>,
): Promise<void> {
  for (;;) {
    const start = performance.now();
    const rows = await find.limit(CHUNK).execute();
    if (rows.length === 0) return;
    await remove(rows);
    await sleep(Math.min(1000, REST_PER_WORK * (performance.now() - start)));
  }
}

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

export async function prune(db: Database, now: number): Promise<void> {
  const before = (days: number): number => now - days * DAY_MS;
  await drain(
    db.selectFrom('matches').select('id').where('ended_at', '<', before(KEPT_DAYS.matches)),
    (rows) =>
      db.transaction().execute(async (tx) => {
        await tx.deleteFrom('entrants').where('match_id', 'in', idsOf(rows)).execute();
        await tx.deleteFrom('matches').where('id', 'in', idsOf(rows)).execute();
      }),
  );

  const unseen = (days: number) => db.selectFrom('players').select('id').where('seen_at', '<', before(days));
  // The condition is literal SQL, because the database uses the partial index only if it can see the values.
  const neverPlayed = unseen(KEPT_DAYS.playersWhoNeverPlayed)
    .where(sql<boolean>`played = 0 and streak = 0`)
    .where(sql<boolean>`not exists (select 1 from sprints where player_id = players.id)`);
  for (const players of [unseen(KEPT_DAYS.players), neverPlayed])
    await drain(players, (rows) => deletePlayers(db, idsOf(rows)));

  const firstDay = new Date(before(KEPT_DAYS.daily)).toISOString().slice(0, 10);
  await drain(db.selectFrom('daily_runs').select('player_id as id').where('day', '<', firstDay), (rows) =>
    db.deleteFrom('daily_runs').where('player_id', 'in', idsOf(rows)).where('day', '<', firstDay).execute(),
  );
  await drain(db.selectFrom('sprints').select('player_id as id').where('period', '<', firstDay), (rows) =>
    db.deleteFrom('sprints').where('player_id', 'in', idsOf(rows)).where('period', '<', firstDay).execute(),
  );
  await drain(
    db.selectFrom('sprint_starts').select('player_id as id').where('started_at', '<', before(1)),
    (rows) =>
      db
        .deleteFrom('sprint_starts')
        .where('player_id', 'in', idsOf(rows))
        .where('started_at', '<', before(1))
        .execute(),
  );
  await db.deleteFrom('daily_boards').where('day', '<', firstDay).execute();
  for (const table of ['reports', 'orders'] as const)
    await db.deleteFrom(table).where('made_at', '<', before(KEPT_DAYS.reports)).execute();
  for (const table of ['queue', 'processes'] as const)
    await db.deleteFrom(table).where('seen_at', '<', before(1)).execute();
}
