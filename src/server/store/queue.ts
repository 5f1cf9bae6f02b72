// The one quick-match queue, which every process shares. A page keeps its ticket alive by asking each second.
import { sql } from 'kysely';
import type { Person } from '../../formats/players.ts';
import { NEW_SKILL, shownRating } from '../ratings.ts';
import type { Database } from './tables.ts';

const STALE_MS = 3000;
const FIRST_GAP = 100;
const GAP_PER_SECOND = 50;
/** Only this many waiting players are considered, the nearest in rating first. */
const CANDIDATES = 20;

/** Puts the player in the queue, or keeps them there. Gives a room's code if somebody has made one for them. */
export async function renewTicket(
  db: Database,
  playerId: string,
  rating: number,
  now: number,
): Promise<string | null> {
  const own = db.deleteFrom('queue').where('player_id', '=', playerId);
  await own.where('seen_at', '<', now - 3 * STALE_MS).execute();
  await db
    .insertInto('queue')
    .values({ player_id: playerId, rating, since: now, seen_at: now })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet({ seen_at: now }))
    .execute();
  const [ticket] = await db.selectFrom('queue').select('code').where('player_id', '=', playerId).execute();
  return ticket?.code ?? null;
}

/** A ticket that has a room stays until its player asks to join that room, in case an answer is lost. */
export async function dropTicket(db: Database, playerId: string, code: string | null): Promise<void> {
  await db
    .deleteFrom('queue')
    .where('player_id', '=', playerId)
    .where('code', code === null ? 'is' : '=', code)
    .execute();
}

/**
 * Finds the waiting player whose rating is nearest and within the allowed gap. The gap grows with the longer of the two
 * players' waits.
 */
export async function findOpponent(db: Database, playerId: string, now: number): Promise<string | undefined> {
  const waiting = db.selectFrom('queue').selectAll().where('code', 'is', null);
  const [own] = await waiting.where('player_id', '=', playerId).execute();
  if (!own) return undefined;
  const others = await waiting
    .where('player_id', '!=', playerId)
    .where('seen_at', '>=', now - STALE_MS)
    .orderBy(sql`abs(rating - ${own.rating})`)
    .orderBy('since')
    .limit(CANDIDATES)
    .execute();
  return others.find(({ rating, since }) => {
    const waited = (now - Math.min(since, own.since)) / 1000;
    return Math.abs(rating - own.rating) <= FIRST_GAP + GAP_PER_SECOND * waited;
  })?.player_id;
}

/**
 * Gives the code of a room that has been made for this player. If there is none, it gives an opponent if it finds one.
 */
export async function takeTurn(
  db: Database,
  { id, rating }: Person,
  seekPerson: boolean,
  now: number,
): Promise<{ code?: string; opponentId?: string }> {
  const code = await renewTicket(db, id, rating ?? shownRating(NEW_SKILL), now);
  if (code) return { code };
  return seekPerson ? { opponentId: await findOpponent(db, id, now) } : {};
}

/**
 * Writes a room's code on the tickets. It gives `false` if one already has a room, and the caller must then roll back.
 */
export async function pairTickets(
  tx: Database,
  playerIds: readonly string[],
  code: string,
): Promise<boolean> {
  const free = tx
    .updateTable('queue')
    .set({ code })
    .where('player_id', 'in', playerIds)
    .where('code', 'is', null);
  return Number((await free.executeTakeFirstOrThrow()).numUpdatedRows) === playerIds.length;
}
