// Connects Kysely to a SQLite file.
import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import {
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
  sql,
} from 'kysely';
import { SQLITE_CORRUPT } from './damage.ts';
import { requireWritable, SQLITE_FILE } from './data-folder.ts';
import type { Database } from './tables.ts';

/** The driver frees a statement only when it is garbage-collected, so statements are kept and used again. */
const MOST_KEPT_STATEMENTS = 400;
const NO_CHANGES = { changes: 0, lastInsertRowid: 0 };
const MOST_PRECEDENCE_MS = 1000;

/**
 * SQLite allows one writer at a time, and keeps no queue of those who wait. So the thread that stores moves
 * raises a shared flag while it waits for the lock, and the other thread starts no write until the flag is down.
 */
export interface Precedence {
  readonly flag: Int32Array;
  /** True in the thread that goes first. */
  readonly isMine: boolean;
}

/** Kysely assumes that SQLite cannot roll a migration back. It can, and a kill halfway must leave nothing. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * Gives the driver the interface that Kysely expects, and makes every write take the lock before it starts.
 * A transaction that read first and asked for the lock later could fail at once, without waiting its turn.
 */
class LockingFirst implements SqliteDatabase {
  private readonly database: DatabaseSyncInstance;
  private readonly statements = new Map<string, SqliteStatement>();
  private readonly precedence?: Precedence;

  constructor(database: DatabaseSyncInstance, precedence?: Precedence) {
    this.database = database;
    this.precedence = precedence;
  }

  get inTransaction(): boolean {
    return this.database.isTransaction;
  }

  close(): void {
    // While statements are alive, closing leaves the latest writes in a second file, which a host might not copy.
    this.database.exec('pragma busy_timeout = 100; pragma wal_checkpoint(truncate)');
    this.database.close();
  }

  prepare(sql: string): SqliteStatement {
    const running = (run: SqliteStatement['run']): SqliteStatement =>
      ({ reader: false, run }) as SqliteStatement;
    if (/^(begin|commit|rollback)$/.test(sql)) return running(() => this.control(sql));
    const statement = this.statements.get(sql) ?? this.keep(sql);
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

  private keep(sql: string): SqliteStatement {
    if (this.statements.size >= MOST_KEPT_STATEMENTS) this.statements.clear();
    const prepared = this.database.prepare(sql);
    const statement: SqliteStatement = {
      reader: prepared.columns().length > 0,
      all: (values) => prepared.all(...values),
      run: (values) => prepared.run(...values),
      iterate: (values) => prepared.iterate(...values),
    };
    this.statements.set(sql, statement);
    return statement;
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
  requireWritable(folder);
  const database = new DatabaseSync(join(folder, SQLITE_FILE));
  // Without `fullfsync`, macOS leaves a commit in the drive's cache.
  database.exec(`pragma busy_timeout = 3000; pragma journal_mode = wal; pragma synchronous = full;
    pragma fullfsync = on; pragma secure_delete = fast; pragma busy_timeout = ${lockWaitMs}`);
  const dialect = new SqliteDialect({ database: new LockingFirst(database, precedence) });
  return Object.assign(dialect, { createAdapter: () => new TransactionalAdapter() });
}

/** Reads the whole file, and throws if any page of it is damaged. */
export async function checkIntegrity(db: Database): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  if (rows[0].quick_check !== 'ok') throw new Error(`${SQLITE_CORRUPT}: ${rows[0].quick_check}`);
}
