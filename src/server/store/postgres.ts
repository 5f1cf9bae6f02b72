import type { Socket } from 'node:net';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresDialect,
  PostgresDriver,
} from 'kysely';
import pg from 'pg';
import { log } from '../log.ts';
import { LEASE_MS } from './tables.ts';

const SILENCE_MS = 15_000;

export function postgresAt(connectionString: string, lockWaitMs: number): Dialect {
  // `pg` gives a bigint as a string. Ours are times and counts, which a number holds.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 3000 });
  pool.on('connect', (client) => {
    // A connection that breaks says so in an event, and an event that nobody hears ends the process.
    client.on('error', (err) => log.warn({ err }, 'a database connection broke'));
    // Not `query_timeout`, which would hand the connection out again in the middle of its transaction.
    const socket = (client as unknown as pg.Client).connection.stream as Socket;
    socket.setTimeout(SILENCE_MS + lockWaitMs, () => socket.destroy());
  });
  pool.on('error', () => {});

  // Set in each transaction, since a pooler such as PgBouncer keeps nothing for a connection. The second
  // limit is there because a frozen process must not keep the lock that stops another from taking its rooms.
  const begin = `begin; set local lock_timeout = ${lockWaitMs}; set local idle_in_transaction_session_timeout = ${LEASE_MS}`;
  class Driver extends PostgresDriver {
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw(begin));
    }
  }
  return Object.assign(new PostgresDialect({ pool }), { createDriver: () => new Driver({ pool }) });
}
