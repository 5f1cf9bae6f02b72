import { sql } from 'kysely';
import type { MatchRecord } from '../../game/match/actions.ts';
import type { Standing } from '../../game/match/standings.ts';
import type { PastMatch } from '../../protocol/api.ts';
import type { Rated } from '../../protocol/messages.ts';
import type { NameRules } from '../name-rules.ts';
import { toldApart } from '../namesakes.ts';
import { NEW_SKILL, shownRating, skillsAfter } from '../ratings.ts';
import { isPostgres } from './database.ts';
import type { Database, Tables } from './tables.ts';

const HISTORY_LENGTH = 30;

export interface PlayerResult extends Standing {
  readonly id: string;
  readonly bestCombo: number;
  /** How long they took to clear the board, if they did. */
  readonly ms: number | null;
}

export interface MatchResult {
  readonly id: string;
  readonly record: MatchRecord;
  readonly rated: boolean;
  /** By seat. */
  readonly players: readonly PlayerResult[];
}

export type RatedPlayers = Record<string, Rated>;

function withResult(
  row: Tables['players'],
  { outcome, bestCombo, ms }: PlayerResult,
): Partial<Tables['players']> {
  return {
    played: row.played + 1,
    wins: row.wins + Number(outcome === 'won'),
    best_combo: Math.max(row.best_combo, bestCombo),
    best_ms: ms === null ? row.best_ms : Math.min(row.best_ms ?? ms, ms),
  };
}

/**
 * Stores a result and all that follows from it, inside the caller's transaction. The match's id makes
 * it happen once: a write whose answer was lost can be sent again.
 */
export async function storeResult(tx: Database, result: MatchResult, now: number): Promise<RatedPlayers> {
  const { id, record, players } = result;
  const nameless = { ...record, players: record.players.map((player) => ({ ...player, name: '' })) };
  const { numInsertedOrUpdatedRows: inserted } = await tx
    .insertInto('matches')
    .values({ id, ended_at: now, record: JSON.stringify(nameless) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!inserted) return {};

  // Writing first locks the rows, so a player in two matches at once gets both results.
  const ids = players.map((player) => player.id);
  await tx.updateTable('players').set({ seen_at: now }).where('id', 'in', ids).execute();
  const found = await tx.selectFrom('players').selectAll().where('id', 'in', ids).execute();
  const rows = ids.map((each) => found.find((row) => row.id === each));
  const places = players.map(({ place }) => place);
  // One who has deleted their profile still counts as beaten.
  const skills = result.rated
    ? skillsAfter(
        rows.map((row) => row ?? NEW_SKILL),
        places,
      )
    : [];

  const rated: RatedPlayers = {};
  for (const [seat, row] of rows.entries()) {
    if (!row) continue;
    const skill = skills[seat];
    if (skill) rated[row.id] = { rating: shownRating(skill), change: shownRating(skill) - shownRating(row) };
    const rating = skill && { mu: skill.mu, sigma: skill.sigma, rated: row.rated + 1 };
    await tx
      .updateTable('players')
      .set({ ...withResult(row, players[seat]), ...rating })
      .where('id', '=', row.id)
      .execute();
  }
  const entrants = players.map(({ id: player, place, outcome }, seat) => ({
    match_id: id,
    seat,
    player_id: rows[seat] ? player : null,
    bot: record.players[seat].bot,
    ended_at: now,
    place,
    outcome,
    rating_change: rated[player]?.change ?? null,
  }));
  await tx.insertInto('entrants').values(entrants).execute();
  return rated;
}

/** With the names that strangers see, since that is what an opponent may have been. */
async function entrantsOf(
  db: Database,
  names: NameRules,
  matchIds: readonly string[],
): Promise<(Tables['entrants'] & { name: string })[]> {
  const rows = await db
    .selectFrom('entrants')
    .leftJoin('players', 'players.id', 'entrants.player_id')
    .selectAll('entrants')
    .select(['players.name', 'players.avatar'])
    .where('match_id', 'in', matchIds)
    .orderBy('seat')
    .execute();
  const named = rows.map(({ name, avatar, ...row }) => ({
    ...row,
    id: row.player_id,
    name: name === null ? '' : names.publicName({ id: String(row.player_id), name, avatar: Number(avatar) }),
  }));
  return toldApart(named);
}

type Setup = Pick<MatchRecord, 'options' | 'players'>;

/** Gives each match's options and players, by its id. The database picks them out, since the actions are far longer. */
async function setupsOf(db: Database, ids: readonly string[]): Promise<Record<string, Setup>> {
  const record = isPostgres(db) ? sql`record::json` : sql`record`;
  const rows = await db
    .selectFrom('matches')
    .select([
      'id',
      sql<string>`${record} ->> 'options'`.as('options'),
      sql<string>`${record} ->> 'players'`.as('players'),
    ])
    .where('id', 'in', ids)
    .execute();
  return Object.fromEntries(
    rows.map(({ id, options, players }) => [
      id,
      { options: JSON.parse(options), players: JSON.parse(players) },
    ]),
  );
}

export async function historyOf(db: Database, names: NameRules, playerId: string): Promise<PastMatch[]> {
  const own = db.selectFrom('entrants').selectAll().where('player_id', '=', playerId);
  const latest = await own.orderBy('ended_at', 'desc').limit(HISTORY_LENGTH).execute();
  const matchIds = latest.map((row) => row.match_id);
  const everyone = latest.length > 0 ? await entrantsOf(db, names, matchIds) : [];
  const setups = latest.length > 0 ? await setupsOf(db, matchIds) : {};
  // A match may have been pruned between those two queries.
  return latest
    .filter(({ match_id }) => setups[match_id])
    .map(({ match_id: id, seat, ended_at: endedAt, place, outcome, rating_change: ratingChange }) => {
      const others = everyone.filter((row) => row.match_id === id && row.seat !== seat);
      const { options, players } = setups[id];
      return {
        id,
        seat,
        endedAt,
        options,
        place,
        outcome,
        ratingChange,
        others: others.map((other) => ({
          id: other.player_id,
          name: other.name,
          bot: other.bot,
          teammate: players[other.seat].side === players[seat].side,
        })),
      };
    });
}

/** Only for someone who played in it. */
export async function recordOf(
  db: Database,
  names: NameRules,
  matchId: string,
  playerId: string,
): Promise<MatchRecord | undefined> {
  const entrants = await entrantsOf(db, names, [matchId]);
  if (!entrants.some((row) => row.player_id === playerId)) return undefined;
  const [row] = await db.selectFrom('matches').select('record').where('id', '=', matchId).execute();
  const record: MatchRecord | undefined = row && JSON.parse(row.record);
  return (
    record && {
      ...record,
      players: record.players.map((player, seat) =>
        player.bot ? player : { ...player, name: entrants[seat].name },
      ),
    }
  );
}
