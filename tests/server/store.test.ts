import { rmSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { connect } from '../../src/server/store/database.ts';
import { migrate } from '../../src/server/store/migrations.ts';
import { scratchFolder } from '../support/command.ts';
import { testStore } from '../support/store-tests.ts';

async function withSqlite(use) {
  const data = scratchFolder();
  const db = await connect({ data });
  await migrate(db);
  await use(db);
  await db.destroy();
  rmSync(data, { recursive: true });
}

testStore(withSqlite);

// Before 3.51.3, a checkpoint could lose the commits of a second connection: see sqlite.org/wal.html.
test('SQLite is 3.51.3 or later', () =>
  withSqlite(async (db) => {
    const { rows } = await sql`select sqlite_version() as version`.execute(db);
    expect(rows[0].version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
  }));
