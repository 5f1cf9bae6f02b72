// The commands that work on a server's data.
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, copyDatabase } from '../server/store/copy.ts';
import { openDatabase } from '../server/store/database.ts';
import { SQLITE_FILE } from '../server/store/sqlite.ts';
import type { Database } from '../server/store/tables.ts';
import { type Flags, UsageError } from './flags.ts';

export function failing(what: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new UsageError(
      `${what}: ${(error.message || String(error.code)).split('\n')[0].replace(/\.$/, '')}.`,
    );
  };
}

export function open({ data, database }: Pick<Flags, 'data' | 'database'>): Promise<Database> {
  const where = database ? 'The PostgreSQL database' : `The database in ${JSON.stringify(data)}`;
  return openDatabase({ data, database }).catch(failing(`${where} cannot be opened`));
}

function openExisting(data: string): Promise<Database> {
  if (!existsSync(join(data, SQLITE_FILE)))
    throw new UsageError(`There is no database in ${JSON.stringify(data)}. Check --data.`);
  return open({ data, database: undefined });
}

export async function backup({ data, database }: Flags, file: string): Promise<string> {
  if (database) throw new UsageError('backup is for SQLite. Use pg_dump for PostgreSQL.');
  if (existsSync(file)) throw new UsageError(`${JSON.stringify(file)} exists already. Choose another name.`);
  const db = await openExisting(data);
  await backUp(db, file).catch(failing('The backup failed'));
  chmodSync(file, 0o600);
  await db.destroy();
  return `Backed up to ${file}. To restore it, put it in an empty data folder as ${SQLITE_FILE}.`;
}

export async function copyData(flags: Flags): Promise<string> {
  if (!flags.database) throw new UsageError('copy-data needs --database, the PostgreSQL database to fill.');
  const [from, to] = [await openExisting(flags.data), await open(flags)];
  const counts = await copyDatabase(from, to).catch(failing('Nothing was copied'));
  await Promise.all([from.destroy(), to.destroy()]);
  return `Copied ${counts.players} players, ${counts.matches} matches and ${counts.rooms} rooms.`;
}
