import type { Socket } from 'node:net';
import { type Dialect, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { log } from '../log.ts';
import { migrate } from './migrations.ts';
import { sqliteIn } from './sqlite.ts';
import type { Database, Tables } from './tables.ts';

const SILENCE_MS = 15_000;

function postgresAt(connectionString: string): Dialect {
  // `pg` gives a bigint as a string. Ours are times and counts, which a number holds.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 3000,
    // A frozen process must not keep the lock that stops another from taking its rooms.
    idle_in_transaction_session_timeout: 4000,
  });
  pool.on('connect', (client) => {
    // A connection that breaks says so in an event, and an event that nobody hears ends the process.
    client.on('error', (err) => log.warn({ err }, 'a database connection broke'));
    // Not `query_timeout`, which would hand the connection out again in the middle of its transaction.
    const socket = (client as unknown as pg.Client).connection.stream as Socket;
    socket.setTimeout(SILENCE_MS, () => socket.destroy());
  });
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
