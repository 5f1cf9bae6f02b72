import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { type Person, TOKEN_ALPHABET, TOKEN_LENGTH } from '../../formats/players.ts';
import { ApiError, type Profile } from '../../protocol/api.ts';
import { newId, randomText } from '../ids.ts';
import type { NameRules } from '../name-rules.ts';
import { toldApart } from '../namesakes.ts';
import { NEW_SKILL, shownRating } from '../ratings.ts';
import { historyOf } from './matches.ts';
import type { Database, Tables } from './tables.ts';

export const RANKING_PLACES = 50;
export const PLAYER_COLUMNS = ['id', 'name', 'avatar', 'mu', 'rated'] as const;

export interface Account {
  readonly person: Person;
  /** The name that strangers see. */
  readonly publicName: string;
  readonly banned: boolean;
}

type PlayerRow = Pick<Tables['players'], (typeof PLAYER_COLUMNS)[number]>;
type Looks = Pick<Person, 'name' | 'avatar'>;

/** A token is 100 random bits, so a fast hash without salt is enough. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function personOf(row: PlayerRow): Person {
  return { id: row.id, name: row.name, avatar: row.avatar, rating: row.rated > 0 ? shownRating(row) : null };
}

export function publicPersonOf(names: NameRules, row: PlayerRow): Person {
  return { ...personOf(row), name: names.publicName(row) };
}

/** Returns the new player's token, which is stored nowhere. */
export async function createPlayer(db: Database, looks: Looks, now: number): Promise<string> {
  const token = randomText(TOKEN_ALPHABET, TOKEN_LENGTH);
  const counts = { rated: 0, played: 0, wins: 0, best_combo: 0, streak: 0, banned: 0 } as const;
  await db
    .insertInto('players')
    .values({ id: newId(), token_hash: hashOf(token), seen_at: now, ...looks, ...NEW_SKILL, ...counts })
    .execute();
  return token;
}

export async function findAccount(
  db: Database,
  names: NameRules,
  by: { token: string } | { id: string },
): Promise<Account | undefined> {
  const players = db.selectFrom('players').select([...PLAYER_COLUMNS, 'banned']);
  const found =
    'id' in by ? players.where('id', '=', by.id) : players.where('token_hash', '=', hashOf(by.token));
  const [row] = await found.execute();
  return row && { person: personOf(row), publicName: names.publicName(row), banned: row.banned === 1 };
}

/** Reads a player through the same index that signing in uses, so it throws if the index or the table is damaged. */
export async function readOnePlayer(db: Database): Promise<void> {
  await db.selectFrom('players').selectAll().orderBy('token_hash').limit(1).execute();
}

/** Gives the profile, and marks the player as seen, which keeps them from being pruned. */
export async function visitProfile(
  db: Database,
  names: NameRules,
  id: string,
  now: number,
  change?: Partial<Pick<Tables['players'], keyof Looks | 'removed_name'>>,
): Promise<Profile> {
  // Only in a transaction is the wait for a locked row limited.
  await db.transaction().execute((tx) =>
    tx
      .updateTable('players')
      .set({ seen_at: now, ...change })
      .where('id', '=', id)
      .execute(),
  );
  const row = await db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const { played, wins, best_ms: bestMs, best_combo: bestCombo } = row;
  const history = await historyOf(db, names, id);
  return {
    player: personOf(row),
    publicName: names.publicName(row),
    nameWasReset: row.removed_name !== null,
    played,
    wins,
    bestMs,
    bestCombo,
    history,
  };
}

/** Changes the name, the picture or both. */
export async function changeProfile(
  db: Database,
  names: NameRules,
  id: string,
  now: number,
  { name, avatar }: Partial<Looks>,
): Promise<Profile> {
  if (name === undefined) return visitProfile(db, names, id, now, { avatar });
  const row = await db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  // A name from before the rules may be kept, though nobody could choose it now.
  const fault = name !== row.name && (name === row.removed_name ? 'name-removed' : names.faultOf(name));
  if (fault) throw new ApiError(fault);
  return visitProfile(db, names, id, now, { name, avatar, removed_name: null });
}

/** Deletes all that is stored of these players. Their opponents keep the matches, with a nameless seat in each. */
export async function deletePlayers(db: Database, ids: readonly string[]): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await tx.deleteFrom('players').where('id', 'in', ids).execute();
    await tx
      .updateTable('entrants')
      .set({ player_id: null, rating_change: null })
      .where('player_id', 'in', ids)
      .execute();
    for (const table of ['daily_runs', 'sprints', 'sprint_starts', 'queue', 'reports'] as const)
      await tx.deleteFrom(table).where('player_id', 'in', ids).execute();
    await tx.deleteFrom('reports').where('reporter_id', 'in', ids).execute();
    await tx.deleteFrom('orders').where('target', 'in', ids).execute();
  });
}

export async function bestRated(db: Database, names: NameRules): Promise<Person[]> {
  // The condition is literal SQL, because the database uses the partial index only if it can see the values.
  const rated = db.selectFrom('players').select(PLAYER_COLUMNS).where(sql<boolean>`rated > 0 and banned = 0`);
  const best = await rated.orderBy('mu', 'desc').limit(RANKING_PLACES).execute();
  return toldApart(best.map((row) => publicPersonOf(names, row)));
}
