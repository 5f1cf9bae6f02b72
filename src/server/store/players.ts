import { createHash } from 'node:crypto';
import type { Profile } from '../../protocol/api.ts';
import { type Player, TOKEN_ALPHABET, TOKEN_LENGTH } from '../../protocol/players.ts';
import { newId, randomText } from '../ids.ts';
import { NEW_SKILL, shownRating } from '../ratings.ts';
import { historyOf } from './matches.ts';
import type { Database, Tables } from './tables.ts';

export const RANKING_PLACES = 50;
export const PLAYER_COLUMNS = ['id', 'name', 'avatar', 'mu', 'rated'] as const;

type Looks = Pick<Player, 'name' | 'avatar'>;

/** A token is 100 random bits, so a fast hash without salt is enough. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function playerOf(row: Pick<Tables['players'], (typeof PLAYER_COLUMNS)[number]>): Player {
  return { id: row.id, name: row.name, avatar: row.avatar, rating: row.rated > 0 ? shownRating(row) : null };
}

/** Returns the new player's token, which is stored nowhere. */
export async function createPlayer(db: Database, looks: Looks, now: number): Promise<string> {
  const token = randomText(TOKEN_ALPHABET, TOKEN_LENGTH);
  const counts = { rated: 0, played: 0, wins: 0, best_combo: 0, streak: 0 };
  await db
    .insertInto('players')
    .values({ id: newId(), token_hash: hashOf(token), seen_at: now, ...looks, ...NEW_SKILL, ...counts })
    .execute();
  return token;
}

export async function findPlayer(
  db: Database,
  by: { token: string } | { id: string },
): Promise<Player | undefined> {
  const players = db.selectFrom('players').select(PLAYER_COLUMNS);
  const found =
    'id' in by ? players.where('id', '=', by.id) : players.where('token_hash', '=', hashOf(by.token));
  const [row] = await found.execute();
  return row && playerOf(row);
}

/** Also marks the player as seen, which is what keeps them from being pruned. */
export async function visitProfile(db: Database, id: string, now: number, looks?: Looks): Promise<Profile> {
  await db
    .updateTable('players')
    .set({ seen_at: now, ...looks })
    .where('id', '=', id)
    .execute();
  const row = await db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const { played, wins, best_ms: bestMs, best_combo: bestCombo } = row;
  return { player: playerOf(row), played, wins, bestMs, bestCombo, history: await historyOf(db, id) };
}

/** Their opponents keep the matches, with a nameless seat in each. */
export async function deletePlayers(db: Database, ids: readonly string[]): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await tx.deleteFrom('players').where('id', 'in', ids).execute();
    await tx
      .updateTable('entrants')
      .set({ player_id: null, rating_change: null })
      .where('player_id', 'in', ids)
      .execute();
    await tx.deleteFrom('daily_runs').where('player_id', 'in', ids).execute();
    await tx.deleteFrom('queue').where('player_id', 'in', ids).execute();
  });
}

export async function bestRated(db: Database): Promise<Player[]> {
  const rated = db.selectFrom('players').select(PLAYER_COLUMNS).where('rated', '>', 0);
  return (await rated.orderBy('mu', 'desc').limit(RANKING_PLACES).execute()).map(playerOf);
}
