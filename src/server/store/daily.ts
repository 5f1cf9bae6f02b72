import { dealDaily, isDailyRun } from '../../game/daily.ts';
import { streakAfter, streakOn, streakThrough } from '../../game/daily-streak.ts';
import type { BoardRecord } from '../../game/modes/board.ts';
import type { SoloAction } from '../../game/play.ts';
import { type Answers, ApiError, type Daily, LONGEST_DAILY_RUN_MS } from '../../protocol/api.ts';
import { newId } from '../ids.ts';
import type { NameRules } from '../name-rules.ts';
import { toldApart } from '../namesakes.ts';
import { PLAYER_COLUMNS, publicPersonOf, RANKING_PLACES } from './players.ts';
import type { Database, Tables } from './tables.ts';

async function boardOf(db: Database, day: string): Promise<BoardRecord> {
  const [stored] = await db.selectFrom('daily_boards').select('record').where('day', '=', day).execute();
  if (stored) return JSON.parse(stored.record);
  const record = JSON.stringify(dealDaily(day, newId()));
  // Another process may be dealing too. The board that is stored first is the one that everybody gets.
  await db
    .insertInto('daily_boards')
    .values({ day, record })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return boardOf(db, day);
}

function runOf(db: Database, day: string, playerId: string): Promise<Tables['daily_runs'] | undefined> {
  return db
    .selectFrom('daily_runs')
    .selectAll()
    .where('day', '=', day)
    .where('player_id', '=', playerId)
    .executeTakeFirst();
}

function streakOf(db: Database, playerId: string): Promise<{ streak: number; lastDay: string | null }> {
  const player = db.selectFrom('players').where('id', '=', playerId);
  return player.select(['streak', 'streak_day as lastDay']).executeTakeFirstOrThrow();
}

/** A day handed in late may join two streaks into one, so the days that are kept are counted again. */
async function countStreak(tx: Database, playerId: string, day: string): Promise<void> {
  const { streak, lastDay } = await streakOf(tx, playerId);
  const cleared = await tx
    .selectFrom('daily_runs')
    .select(['day', 'streak_before as streakBefore'])
    .where('player_id', '=', playerId)
    .where('ms', 'is not', null)
    .orderBy('day')
    .execute();
  const longest = Math.max(streakAfter(streak, lastDay, day), streakThrough(cleared));
  await tx
    .updateTable('players')
    .set({ streak: longest, streak_day: cleared.at(-1)?.day })
    .where('id', '=', playerId)
    .execute();
}

/** The clock starts when the board is first handed out, and nothing stops it. */
export async function startDaily(
  db: Database,
  day: string,
  playerId: string,
  now: number,
): Promise<Answers['start-daily']> {
  const record = await boardOf(db, day);
  const { streak, lastDay } = await streakOf(db, playerId);
  const streakBefore = (lastDay ?? '') < day ? streakOn(streak, lastDay, day) : 0;
  const run = { day, player_id: playerId, started_at: now, streak_before: streakBefore };
  await db
    .insertInto('daily_runs')
    .values(run)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return { day, record, elapsed: now - ((await runOf(db, day, playerId)) ?? run).started_at };
}

export async function finishDaily(
  db: Database,
  day: string,
  playerId: string,
  actions: readonly SoloAction[],
  now: number,
): Promise<void> {
  const run = await runOf(db, day, playerId);
  if (!run) throw new ApiError('not-found');
  if (run.ms !== null) return;
  const ms = now - run.started_at;
  if (ms > LONGEST_DAILY_RUN_MS || !isDailyRun(await boardOf(db, day), actions, ms))
    throw new ApiError('bad-run');
  await db.transaction().execute(async (tx) => {
    await tx
      .updateTable('daily_runs')
      .set({ ms })
      .where('day', '=', day)
      .where('player_id', '=', playerId)
      .where('ms', 'is', null)
      .execute();
    await countStreak(tx, playerId, day);
  });
}

/** A banned player's run is neither shown nor counted. */
function rankedRuns(db: Database, day: string) {
  return db
    .selectFrom('daily_runs')
    .innerJoin('players', 'players.id', 'daily_runs.player_id')
    .where('day', '=', day)
    .where('ms', 'is not', null)
    .where('banned', '=', 0);
}

async function resultOn(db: Database, day: string, ms: number): Promise<Daily['earlier'][number]> {
  const faster = rankedRuns(db, day).select(db.fn.countAll<number>().as('count')).where('ms', '<', ms);
  return { day, ms, place: (await faster.executeTakeFirstOrThrow()).count + 1 };
}

export async function dailyOf(
  db: Database,
  names: NameRules,
  day: string,
  playerId: string,
): Promise<Omit<Daily, 'endsInMs'>> {
  const best = await rankedRuns(db, day)
    .select([...PLAYER_COLUMNS, 'ms'])
    .orderBy('ms')
    .limit(RANKING_PLACES)
    .execute();
  const weekBefore = new Date(Date.parse(day) - LONGEST_DAILY_RUN_MS).toISOString().slice(0, 10);
  const runs = await db
    .selectFrom('daily_runs')
    .select(['day', 'ms'])
    .where('player_id', '=', playerId)
    .where((where) => where.between('day', weekBefore, day))
    .orderBy('day', 'desc')
    .execute();
  const results = await Promise.all(
    runs.flatMap((run) => (run.ms === null ? [] : resultOn(db, run.day, run.ms))),
  );
  const mine = results.find((result) => result.day === day);
  const { streak, lastDay } = await streakOf(db, playerId);
  return {
    day,
    playerId,
    started: runs[0]?.day === day,
    mine: mine ? { ms: mine.ms, place: mine.place } : null,
    earlier: results.filter((result) => result !== mine),
    streak: streakOn(streak, lastDay, day),
    ranking: toldApart(best.map((row) => ({ ...publicPersonOf(names, row), ms: Number(row.ms) }))),
  };
}
