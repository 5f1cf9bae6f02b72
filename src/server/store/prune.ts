import { deletePlayers } from './players.ts';
import type { Database } from './tables.ts';

const DAY_MS = 86_400_000;
const KEPT_DAYS = { matches: 90, daily: 30, players: 400, playersWhoNeverPlayed: 30 };
/** A few at a time, so that no statement holds up the moves. */
const CHUNK = 200;

/** Deletes the rows that `find` gives, until it gives none. */
async function drain(
  find: () => Promise<{ id: string }[]>,
  remove: (ids: string[]) => Promise<unknown>,
): Promise<void> {
  for (let rows = await find(); rows.length > 0; rows = await find()) {
    await remove(rows.map(({ id }) => id));
    await new Promise(setImmediate);
  }
}

export async function prune(db: Database, now: number): Promise<void> {
  const before = (days: number): number => now - days * DAY_MS;
  const oldMatches = db.selectFrom('matches').select('id').where('ended_at', '<', before(KEPT_DAYS.matches));
  await drain(
    () => oldMatches.limit(CHUNK).execute(),
    async (ids) => {
      await db.deleteFrom('entrants').where('match_id', 'in', ids).execute();
      await db.deleteFrom('matches').where('id', 'in', ids).execute();
    },
  );
  const unseen = (days: number) =>
    db.selectFrom('players').select('id').where('seen_at', '<', before(days)).limit(CHUNK);
  const neverPlayed = unseen(KEPT_DAYS.playersWhoNeverPlayed).where('played', '=', 0).where('streak', '=', 0);
  for (const players of [unseen(KEPT_DAYS.players), neverPlayed]) {
    await drain(
      () => players.execute(),
      (ids) => deletePlayers(db, ids),
    );
  }
  const firstDay = new Date(before(KEPT_DAYS.daily)).toISOString().slice(0, 10);
  for (const table of ['daily_runs', 'daily_boards'] as const)
    await db.deleteFrom(table).where('day', '<', firstDay).execute();
  for (const table of ['queue', 'processes'] as const)
    await db.deleteFrom(table).where('seen_at', '<', before(1)).execute();
}
