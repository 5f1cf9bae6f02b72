import { daysBefore, dealDaily, isDailyRun } from '../../game/daily.ts';
import type { PlayAction } from '../../game/play.ts';
import type { BoardRecord } from '../../game/record.ts';
import { type Answers, ApiError, type Daily } from '../../protocol/api.ts';
import { newId } from '../ids.ts';
import { PLAYER_COLUMNS, playerOf, RANKING_PLACES } from './players.ts';
import type { Database, Tables } from './tables.ts';

/** An attempt begun just before midnight still counts, for the day on which it began. */
const LONGEST_ATTEMPT_MS = 24 * 3_600_000;

async function boardOf(db: Database, day: string): Promise<BoardRecord> {
  const [stored] = await db.selectFrom('daily_boards').select('record').where('day', '=', day).execute();
  if (stored) return JSON.parse(stored.record);
  const record = JSON.stringify(dealDaily(day, newId()));
  // Another process may be dealing too; whichever is stored first is everybody's.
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

/** The clock starts when the board is first handed out, and nothing stops it. */
export async function startDaily(
  db: Database,
  day: string,
  playerId: string,
  now: number,
): Promise<Answers['start-daily']> {
  const record = await boardOf(db, day);
  const run = { day, player_id: playerId, started_at: now };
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
  actions: readonly PlayAction[],
  now: number,
): Promise<void> {
  const run = await runOf(db, day, playerId);
  if (!run) throw new ApiError('not-found');
  if (run.ms !== null) return;
  const ms = now - run.started_at;
  if (ms > LONGEST_ATTEMPT_MS || !isDailyRun(await boardOf(db, day), actions, ms))
    throw new ApiError('bad-run');
  await db.transaction().execute(async (tx) => {
    await tx
      .updateTable('daily_runs')
      .set({ ms })
      .where('day', '=', day)
      .where('player_id', '=', playerId)
      .where('ms', 'is', null)
      .execute();
    const { streak, streak_day: last } = await tx
      .selectFrom('players')
      .selectAll()
      .where('id', '=', playerId)
      .executeTakeFirstOrThrow();
    if (last !== null && last >= day) return;
    const longer = { streak: last === daysBefore(day, 1) ? streak + 1 : 1, streak_day: day };
    await tx.updateTable('players').set(longer).where('id', '=', playerId).execute();
  });
}

export async function dailyOf(db: Database, day: string, playerId: string): Promise<Daily> {
  const finished = db.selectFrom('daily_runs').where('day', '=', day).where('ms', 'is not', null);
  const best = await finished
    .innerJoin('players', 'players.id', 'daily_runs.player_id')
    .select([...PLAYER_COLUMNS, 'ms'])
    .orderBy('ms')
    .limit(RANKING_PLACES)
    .execute();
  const run = await runOf(db, day, playerId);
  const ms = run?.ms ?? null;
  const faster = finished.select(db.fn.countAll<number>().as('count')).where('ms', '<', ms ?? 0);
  const { count } = await faster.executeTakeFirstOrThrow();
  const player = await db
    .selectFrom('players')
    .selectAll()
    .where('id', '=', playerId)
    .executeTakeFirstOrThrow();
  return {
    day,
    playerId,
    started: run !== undefined,
    mine: ms === null ? null : { ms, place: count + 1 },
    streak: (player.streak_day ?? '') >= daysBefore(day, 1) ? player.streak : 0,
    ranking: best.map((row) => ({ ...playerOf(row), ms: Number(row.ms) })),
  };
}
