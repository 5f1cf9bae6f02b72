import { Kysely, PostgresAdapter, sql } from 'kysely';
import type { Precedence } from './sqlite.ts';
import type { Database, Tables } from './tables.ts';

export interface Connection {
  /** The folder for SQLite, unless `database` names a PostgreSQL one. */
  readonly data: string;
  readonly database?: string;
  /** How long a write may wait for a lock. */
  readonly lockWaitMs?: number;
  readonly precedence?: Precedence;
}

export async function connect({
  data,
  database,
  lockWaitMs = 60_000,
  precedence,
}: Connection): Promise<Database> {
  const dialect = database
    ? (await import('./postgres.ts')).postgresAt(database, lockWaitMs)
    : (await import('./sqlite.ts')).sqliteIn(data, lockWaitMs, precedence);
  return new Kysely<Tables>({ dialect });
}

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** Gives the time by the database's clock, so that all processes agree whatever their machines' clocks say. */
export async function timeOf(db: Database): Promise<number> {
  if (!isPostgres(db)) return Date.now();
  const query = sql<{ now: number }>`select (extract(epoch from clock_timestamp()) * 1000)::bigint as now`;
  return (await query.execute(db)).rows[0].now;
}

/** Splits rows into groups, because both databases limit how many values one statement may have. */
export function inChunks<T>(rows: readonly T[], size = 500): T[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, chunk) =>
    rows.slice(chunk * size, (chunk + 1) * size),
  );
}
