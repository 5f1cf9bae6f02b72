import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Dialect, Kysely, PostgresDialect, SqliteAdapter, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { log } from '../log.ts';
import { migrate } from './migrations.ts';
import type { Database, Tables } from './tables.ts';

export const SQLITE_FILE = 'lianliankan.db';

/** Kysely assumes that SQLite cannot roll a migration back. It can, and a kill halfway must leave nothing. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function sqliteIn(folder: string): Dialect {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(folder, SQLITE_FILE));
  database.exec('pragma busy_timeout = 3000; pragma journal_mode = wal; pragma synchronous = full');
  // From here on a wait for a lock stops every room, so it is short, and the journal tries again.
  database.exec('pragma busy_timeout = 50; pragma secure_delete = fast');
  return Object.assign(new SqliteDialect({ database }), { createAdapter: () => new TransactionalAdapter() });
}

function postgresAt(connectionString: string): Dialect {
  // `pg` gives a bigint as a string. Ours are times and counts, which a number holds.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 3000,
    query_timeout: 10_000,
    // A frozen process must not keep the lock that stops another from taking its rooms.
    idle_in_transaction_session_timeout: 4000,
  });
  // A connection that breaks says so in an event, and an event that nobody hears ends the process.
  pool.on('connect', (client) =>
    client.on('error', (err) => log.warn({ err }, 'a database connection broke')),
  );
  pool.on('error', () => {});
  return new PostgresDialect({ pool });
}

/** PostgreSQL at `database` if that is given, else SQLite in the folder `data`; migrated and ready. */
export async function openDatabase(where: { data: string; database?: string }): Promise<Database> {
  const db = new Kysely<Tables>({
    dialect: where.database ? postgresAt(where.database) : sqliteIn(where.data),
  });
  await migrate(db);
  return db;
}

/** Both databases limit the values in one statement. */
export function inChunks<T>(rows: readonly T[], size = 500): T[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, chunk) =>
    rows.slice(chunk * size, (chunk + 1) * size),
  );
}
