// The commands that work on a server's data.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, copyDatabase } from '../server/store/copy.ts';
import { HOW_TO_RESTORE, isDamage } from '../server/store/damage.ts';
import { lockFolder, SQLITE_FILE } from '../server/store/data-folder.ts';
import { connect } from '../server/store/database.ts';
import { isBeingServed } from '../server/store/leases.ts';
import { migrate } from '../server/store/migrations.ts';
import { checkIntegrity } from '../server/store/sqlite.ts';
import type { Database } from '../server/store/tables.ts';
import { type Flags, UsageError } from './flags.ts';

type Where = Pick<Flags, 'data' | 'database'>;

export function failing(what: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof UsageError) throw error;
    const cause = isDamage(error) ? `it is damaged. ${HOW_TO_RESTORE}` : error.message || String(error.code);
    throw new UsageError(`${what}: ${cause.split('\n')[0].replace(/\.$/, '')}.`);
  };
}

function cannotOpen({ data, database }: Where): (error: Error) => never {
  return failing(
    `${database ? 'The PostgreSQL database' : `The database in ${JSON.stringify(data)}`} cannot be opened`,
  );
}

function requireSqliteIn(data: string): void {
  if (!existsSync(join(data, SQLITE_FILE)))
    throw new UsageError(`There is no database in ${JSON.stringify(data)}. Check --data.`);
}

/** Opens a database that is there already, for as long as `use` takes. */
export async function withDatabase<T>(where: Where, use: (db: Database) => Promise<T>): Promise<T> {
  if (!where.database) requireSqliteIn(where.data);
  const db = await connect(where).catch(cannotOpen(where));
  await migrate(db).catch(cannotOpen(where));
  return use(db).finally(() => db.destroy());
}

async function claimSqlite(data: string): Promise<Database> {
  if (!lockFolder(data))
    throw new Error('another server is using it. Stop that one, or choose another --data');
  if (statSync(join(data, SQLITE_FILE), { throwIfNoEntry: false })?.size === 0)
    throw new Error(`${SQLITE_FILE} is an empty file. Restore a backup, or delete it to start afresh`);
  const db = await connect({ data });
  await checkIntegrity(db);
  await migrate(db);
  // This process has the folder's lock, so the processes in this table have ended and their rooms are free at once.
  await db.deleteFrom('processes').execute();
  return db;
}

async function claimPostgres(flags: Flags): Promise<Database> {
  const db = await connect(flags);
  await migrate(db);
  if (!flags.redis && (await isBeingServed(db)))
    throw new Error('another server is using it. Stop that one, or give both the same --redis');
  return db;
}

/** Makes sure that the database is whole, up to date, and not in use by a server that this one cannot reach. */
export async function prepareToServe(flags: Flags): Promise<void> {
  const db = await (flags.database ? claimPostgres(flags) : claimSqlite(flags.data)).catch(cannotOpen(flags));
  await db.destroy();
}

export async function backup({ data, database }: Flags, file: string): Promise<string> {
  if (database) throw new UsageError('backup is for SQLite. Use pg_dump for PostgreSQL.');
  if (existsSync(file)) throw new UsageError(`${JSON.stringify(file)} exists already. Choose another name.`);
  requireSqliteIn(data);
  // The database is not migrated, because a backup taken before an upgrade must still open in the old version.
  const db = await connect({ data }).catch(cannotOpen({ data, database }));
  await backUp(db, file).catch(failing('The backup failed'));
  await db.destroy();
  return `Backed up to ${file}. To restore it, put it in an empty data folder as ${SQLITE_FILE}.`;
}

export async function copyData(flags: Flags): Promise<string> {
  if (!flags.database) throw new UsageError('copy-data needs --database, the PostgreSQL database to fill.');
  const counts = await withDatabase({ data: flags.data, database: undefined }, (from) =>
    withDatabase(flags, (to) => copyDatabase(from, to)),
  ).catch(failing('Nothing was copied'));
  return `Copied ${counts.players} players, ${counts.matches} matches and ${counts.rooms} rooms.`;
}
