// The folder that holds a SQLite database.
import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';

export const SQLITE_FILE = 'lianliankan.db';
const LOCK_FILE = 'lianliankan.lock';
const FILES = [SQLITE_FILE, `${SQLITE_FILE}-wal`, `${SQLITE_FILE}-shm`, LOCK_FILE];
const SQLITE_BUSY = 5;

/** Makes the folder if need be. SQLite's own error for a file that it may not write names neither file nor cause. */
export function requireWritable(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const path of [folder, ...FILES.map((name) => join(folder, name)).filter(existsSync)])
      accessSync(path, constants.R_OK | constants.W_OK);
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    const where = JSON.stringify(path);
    if (code === 'EROFS') throw new Error(`${where} is on a read-only disk. Choose another --data`);
    if (code === 'EACCES' || code === 'EPERM')
      throw new Error(`this user may not write to ${where}. Change its owner, or choose another --data`);
    throw error;
  }
}

/** The locks are kept here so that they are never garbage-collected, which would release them. */
const heldLocks: DatabaseSyncInstance[] = [];

/** Gives `false` if another server has the folder. The system releases the lock however this process ends. */
export function lockFolder(folder: string): boolean {
  requireWritable(folder);
  const lock = new DatabaseSync(join(folder, LOCK_FILE));
  try {
    lock.exec('pragma busy_timeout = 500; pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return false;
    throw error;
  }
  heldLocks.push(lock);
  return true;
}
