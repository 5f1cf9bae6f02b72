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
const READ_ONLY_TRANSACTION = '25006';

export function postgresAt(connectionString: string, lockWaitMs: number): Dialect {
  // `pg` gives a bigint as a string. Ours are times and counts, which a number holds.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 3000 });
  const readOnly = new WeakSet<pg.PoolClient>();
  pool.on('connect', (client) => {
    const { connection } = client as unknown as pg.Client;
    connection.on('errorMessage', ({ code }) => code === READ_ONLY_TRANSACTION && readOnly.add(client));
    // A connection that breaks says so in an event, and an event that nobody hears ends the process.
    client.on('error', (err) => log.warn({ err }, 'a database connection broke'));
    // A silent connection is destroyed. The `query_timeout` option would instead hand it out again in mid-transaction.
    const socket = connection.stream as Socket;
    socket.setTimeout(SILENCE_MS + lockWaitMs, () => socket.destroy());
  });
  // A session that began while the database was read-only, or that leads to what is now a replica, stays
  // read-only after the database has recovered. Ending it makes the pool open a new one.
  pool.on('release', (_error, client) => readOnly.has(client) && (client as unknown as pg.Client).end());
  // An idle connection's error is also emitted here, and has been logged above.
  pool.on('error', () => {});

  // These are set in each transaction, since a pooler such as PgBouncer keeps no settings. The second
  // limit is there because a frozen process must not keep the lock that stops another from taking its rooms.
  const begin = `begin; set local lock_timeout = ${lockWaitMs}; set local idle_in_transaction_session_timeout = ${LEASE_MS}`;
  class Driver extends PostgresDriver {
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw(begin));
    }
  }
  return Object.assign(new PostgresDialect({ pool }), { createDriver: () => new Driver({ pool }) });
}
