import { type ColumnDataType, type Kysely, type Migration, Migrator, sql } from 'kysely';
import { isPostgres } from './database.ts';
import type { Database } from './tables.ts';

/** A type ending in `?` may be null. */
type Columns = Record<string, ColumnDataType | `${'text' | 'integer'}?`>;

async function createTable(
  db: Kysely<unknown>,
  name: string,
  key: string[],
  columns: Columns,
): Promise<void> {
  let table = db.schema.createTable<string>(name);
  for (const [column, type] of Object.entries(columns)) {
    const bare = type.replace('?', '') as ColumnDataType;
    table = table.addColumn(column, bare, (built) => (bare === type ? built.notNull() : built));
  }
  await table.addPrimaryKeyConstraint(`${name}_key`, key as never[]).execute();
}

function createIndex(db: Kysely<unknown>, table: string, ...columns: string[]): Promise<void> {
  return db.schema
    .createIndex(`${table}_by_${columns.join('_')}`)
    .on(table)
    .columns(columns)
    .execute();
}

/** These run on both SQLite and PostgreSQL. Never change a migration that has been released: add another. */
const MIGRATIONS: Record<string, Migration> = {
  '001': {
    async up(db) {
      await createTable(db, 'players', ['id'], {
        id: 'text',
        token_hash: 'text',
        name: 'text',
        avatar: 'integer',
        seen_at: 'bigint',
        mu: 'double precision',
        sigma: 'double precision',
        rated: 'integer',
        played: 'integer',
        wins: 'integer',
        best_ms: 'integer?',
        best_combo: 'integer',
        streak: 'integer',
        streak_day: 'text?',
      });
      await createIndex(db, 'players', 'token_hash');
      await createIndex(db, 'players', 'mu');
      await createIndex(db, 'players', 'seen_at');
      await createTable(db, 'matches', ['id'], { id: 'text', ended_at: 'bigint', record: 'text' });
      await createIndex(db, 'matches', 'ended_at');
      await createTable(db, 'entrants', ['match_id', 'seat'], {
        match_id: 'text',
        seat: 'integer',
        player_id: 'text?',
        bot: 'text?',
        ended_at: 'bigint',
        place: 'integer',
        outcome: 'text',
        rating_change: 'integer?',
      });
      await createIndex(db, 'entrants', 'player_id', 'ended_at');
      await createTable(db, 'processes', ['id'], { id: 'text', seen_at: 'bigint' });
      await createTable(db, 'rooms', ['code'], {
        code: 'text',
        owner: 'text',
        state: 'text',
        listing: 'text?',
      });
      await createTable(db, 'moves', ['code', 'round', 'position'], {
        code: 'text',
        round: 'integer',
        position: 'integer',
        actions: 'text',
      });
      await createTable(db, 'queue', ['player_id'], {
        player_id: 'text',
        rating: 'integer',
        since: 'bigint',
        seen_at: 'bigint',
        code: 'text?',
      });
      await createTable(db, 'daily_boards', ['day'], { day: 'text', record: 'text' });
      await createTable(db, 'daily_runs', ['day', 'player_id'], {
        day: 'text',
        player_id: 'text',
        started_at: 'bigint',
        ms: 'integer?',
      });
      await createIndex(db, 'daily_runs', 'day', 'ms');
    },
  },
  '002': {
    async up(db) {
      for (const [table, column] of [
        ['players', 'banned'],
        ['daily_runs', 'streak_before'],
      ])
        await db.schema
          .alterTable(table)
          .addColumn(column, 'integer', (built) => built.notNull().defaultTo(0))
          .execute();
      await createIndex(db, 'daily_runs', 'player_id');
      await db.schema.dropIndex('players_by_mu').execute();
      await sql`create index rated_players on players (mu) where rated > 0`.execute(db);
      await sql`create index idle_players on players (seen_at) where played = 0 and streak = 0`.execute(db);
      await createTable(db, 'reports', ['player_id', 'reporter_id'], {
        player_id: 'text',
        reporter_id: 'text',
        reason: 'text',
        name: 'text',
        code: 'text?',
        made_at: 'bigint',
      });
      await createIndex(db, 'reports', 'reporter_id');
      await createTable(db, 'orders', ['type', 'made_at', 'target'], {
        type: 'text',
        target: 'text',
        made_at: 'bigint',
      });
    },
  },
  '003': {
    async up(db) {
      await createTable(db, 'sprint_starts', ['player_id'], {
        player_id: 'text',
        run: 'text',
        started_at: 'bigint',
        deals: 'text',
        ms: 'integer?',
      });
      await createTable(db, 'sprints', ['period', 'player_id'], {
        period: 'text',
        player_id: 'text',
        ms: 'integer',
        record: 'text',
      });
      await createIndex(db, 'sprints', 'period', 'ms');
      await createIndex(db, 'sprints', 'player_id');
    },
  },
  '004': {
    async up(db) {
      await db.schema.alterTable('rooms').addColumn('maker_id', 'text').execute();
      await db.schema.alterTable('rooms').addColumn('maker_network', 'integer').execute();
      await createTable(db, 'clocks', ['code'], { code: 'text', round: 'integer', at: 'integer' });
    },
  },
  '005': {
    up: (db) => db.schema.alterTable('players').addColumn('removed_name', 'text').execute(),
  },
};

export async function migrate(db: Database): Promise<void> {
  // Unless it is told the schema, Kysely takes another program's table of the same name for its own.
  const schema = isPostgres(db)
    ? await sql<{ name: string }>`select current_schema() as name`.execute(db)
    : null;
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableSchema: schema?.rows[0].name,
  }).migrateToLatest();
  if (!error) return;
  const fromNewer = /previously executed migration .* is missing/.test(String(error));
  throw fromNewer ? new Error('it was written by a newer version of lianliankan') : error;
}
