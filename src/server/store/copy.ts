import { open, rename, rm } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Database } from './tables.ts';

/** The queue, the leases and the orders belong to running processes, and are left behind. */
const TABLES = [
  'players',
  'matches',
  'entrants',
  'rooms',
  'moves',
  'clocks',
  'daily_boards',
  'daily_runs',
  'sprints',
  'reports',
] as const;
const CHUNK = 500;

/** Copies a SQLite database into an empty one, whole or not at all. Returns the rows copied, by table. */
export function copyDatabase(from: Database, to: Database): Promise<Record<string, number>> {
  return from.transaction().execute((source) =>
    to.transaction().execute(async (target) => {
      const counts: Record<string, number> = {};
      for (const table of TABLES) {
        const present = await target.selectFrom(table).selectAll().limit(1).execute();
        if (present.length > 0) throw new Error(`the target is not empty: it has ${table}`);
        counts[table] = 0;
        for (let after = 0; ; ) {
          const page = sql<{
            rowid: number;
          }>`select rowid, * from ${sql.table(table)} where rowid > ${after} order by rowid limit ${CHUNK}`;
          const { rows } = await page.execute(source);
          if (rows.length === 0) break;
          await target
            .insertInto(table)
            .values(rows.map(({ rowid: _, ...row }) => row as never))
            .execute();
          after = rows[rows.length - 1].rowid;
          counts[table] += rows.length;
        }
      }
      return counts;
    }),
  );
}

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Makes a consistent copy in one file, also while the server runs. The file gets its name only once it is whole. */
export async function backUp(db: Database, file: string): Promise<void> {
  const partial = `${file}.partial`;
  const removePartial = async (): Promise<void> => {
    for (const path of [partial, `${partial}-journal`]) await rm(path, { force: true });
  };
  // A signal would end the process and leave the partial file. With a listener, it waits until SQLite returns.
  let interrupted = false;
  const interrupt = (): void => {
    interrupted = true;
  };
  for (const signal of INTERRUPTIONS) process.on(signal, interrupt);
  await removePartial();
  const handle = await open(partial, 'wx', 0o600);
  try {
    await sql`vacuum into ${partial}`.execute(db);
    await handle.sync().finally(() => handle.close());
    if (interrupted) throw new Error('it was interrupted');
    await rename(partial, file);
  } finally {
    await handle.close();
    await removePartial();
    for (const signal of INTERRUPTIONS) process.off(signal, interrupt);
  }
}
