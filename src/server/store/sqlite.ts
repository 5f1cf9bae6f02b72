import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
} from 'kysely';
import Sqlite from 'libsql';

export const SQLITE_FILE = 'lianliankan.db';
/** libsql frees a statement only when it is collected, so they are kept and used again. */
const MOST_KEPT_STATEMENTS = 400;
const NO_CHANGES = { changes: 0, lastInsertRowid: 0 };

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

  constructor(database: Sqlite.Database) {
    this.database = database;
  }

  get inTransaction(): boolean {
    return this.database.inTransaction;
  }

  close(): void {
    // libsql leaves the log beside the database, where a host who moves the one file would lose it.
    this.database.exec('pragma wal_checkpoint(truncate)');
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
    if (sql !== 'rollback' || this.inTransaction)
      this.database.exec(sql === 'begin' ? 'begin immediate' : sql);
    return NO_CHANGES;
  }
}

export function sqliteIn(folder: string): Dialect {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(folder, SQLITE_FILE));
  database.exec('pragma busy_timeout = 3000; pragma journal_mode = wal; pragma synchronous = full');
  // From here on a wait for a lock stops every room, so it is short, and the journal tries again.
  database.exec('pragma busy_timeout = 100; pragma secure_delete = fast');
  const dialect = new SqliteDialect({ database: new LockingFirst(database) });
  return Object.assign(dialect, { createAdapter: () => new TransactionalAdapter() });
}
