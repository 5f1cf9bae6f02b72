import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
  sql,
} from 'kysely';
import Sqlite from 'libsql';
import type { Database } from './tables.ts';

export const SQLITE_FILE = 'lianliankan.db';
/** libsql frees a statement only when it is collected, so they are kept and used again. */
const MOST_KEPT_STATEMENTS = 400;
const NO_CHANGES = { changes: 0, lastInsertRowid: 0 };

const MOST_PRECEDENCE_MS = 1000;

/** SQLite has one writer and no queue. While one thread raises the shared flag, the other starts no write. */
export interface Precedence {
  readonly flag: Int32Array;
  readonly isMine: boolean;
}

/** Kysely assumes that SQLite cannot roll a migration back. It can, and a kill halfway must leave nothing. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * A prepared statement that meets a lock stays half run in libsql, and no later write commits. So the
 * lock is always taken by `exec`, before any statement that writes.
 */
class LockingFirst implements SqliteDatabase {
  private readonly database: Sqlite.Database;
  private readonly statements = new Map<string, SqliteStatement>();
  private readonly precedence?: Precedence;

  constructor(database: Sqlite.Database, precedence?: Precedence) {
    this.database = database;
    this.precedence = precedence;
  }

  get inTransaction(): boolean {
    return this.database.inTransaction;
  }

  close(): void {
    // libsql leaves the log beside the database, where a host who moves the one file would lose it.
    this.database.exec('pragma busy_timeout = 100; pragma wal_checkpoint(truncate)');
    this.database.close();
  }

  prepare(sql: string): SqliteStatement {
    const running = (run: SqliteStatement['run']): SqliteStatement =>
      ({ reader: false, run }) as SqliteStatement;
    if (/^(begin|commit|rollback)$/.test(sql)) return running(() => this.control(sql));
    if (this.statements.size > MOST_KEPT_STATEMENTS) this.statements.clear();
    const statement: SqliteStatement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    if (this.inTransaction || !/^(insert|update|delete) /.test(sql)) return statement;
    return running((values) => {
      this.control('begin');
      try {
        const result = statement.run(values);
        this.control('commit');
        return result;
      } finally {
        this.control('rollback');
      }
    });
  }

  private control(sql: string): typeof NO_CHANGES {
    if (sql === 'begin') this.begin();
    else if (sql === 'commit' || this.inTransaction) this.database.exec(sql);
    return NO_CHANGES;
  }

  private begin(): void {
    const { flag, isMine } = this.precedence ?? {};
    if (flag && isMine) Atomics.store(flag, 0, 1);
    else if (flag) Atomics.wait(flag, 0, 1, MOST_PRECEDENCE_MS);
    try {
      this.database.exec('begin immediate');
    } finally {
      if (flag && isMine) {
        Atomics.store(flag, 0, 0);
        Atomics.notify(flag, 0);
      }
    }
  }
}

export function sqliteIn(folder: string, lockWaitMs: number, precedence?: Precedence): Dialect {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(folder, SQLITE_FILE));
  // Without `fullfsync`, macOS leaves a commit in the drive's cache.
  database.exec(`pragma busy_timeout = 3000; pragma journal_mode = wal; pragma synchronous = full;
    pragma fullfsync = on; pragma secure_delete = fast; pragma busy_timeout = ${lockWaitMs}`);
  const dialect = new SqliteDialect({ database: new LockingFirst(database, precedence) });
  return Object.assign(dialect, { createAdapter: () => new TransactionalAdapter() });
}

/** Reads the whole file. */
export async function checkIntegrity(db: Database): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  if (rows[0].quick_check !== 'ok')
    throw Object.assign(new Error(rows[0].quick_check), { code: 'SQLITE_CORRUPT' });
}

const folderLocks: Sqlite.Database[] = [];

/** `false` if another process has it. It is a lock on a file, which the system frees however this one ends. */
export function lockFolder(folder: string): boolean {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Sqlite(join(folder, 'lianliankan.lock'));
  try {
    lock.exec('pragma busy_timeout = 500; pragma journal_mode = off; begin exclusive');
  } catch (error) {
    if ((error as { code: string }).code === 'SQLITE_BUSY') return false;
    throw error;
  }
  folderLocks.push(lock);
  return true;
}
