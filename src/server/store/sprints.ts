// Ranked sprints. The server deals the boards, times the run and replays it, and keeps each player's best.
import type { WrittenBoard } from '../../content/level.ts';
import { mondayOf } from '../../game/activity.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import { BETWEEN_BOARDS_MS, dealSprint, SPRINT_BOARDS } from '../../game/modes/sprint.ts';
import { splitsOf } from '../../game/pace.ts';
import { isFairRun } from '../../game/ranked-run.ts';
import { RECORD_VERSION } from '../../game/record.ts';
import {
  type Answers,
  ApiError,
  LONGEST_SPRINT_MS,
  type RequestOf,
  type SprintPeriod,
  type SprintTable,
} from '../../protocol/api.ts';
import { newId } from '../ids.ts';
import type { NameRules } from '../name-rules.ts';
import { toldApart } from '../namesakes.ts';
import { PLAYER_COLUMNS, publicPersonOf, RANKING_PLACES } from './players.ts';
import type { Database } from './tables.ts';

/** A week is stored as the date of its Monday. "all" sorts after every date, so pruning by date leaves it alone. */
function storedPeriod(period: SprintPeriod, day: string): string {
  return period === 'week' ? mondayOf(day) : 'all';
}

/** A player has one run under way, so starting another gives up the last. Its clock starts here. */
export async function startSprint(
  db: Database,
  playerId: string,
  now: number,
): Promise<Answers['start-sprint']> {
  const [run, deals] = [newId(), dealSprint(newId())];
  const started = { run, started_at: now, deals: JSON.stringify(deals), ms: null };
  await db
    .insertInto('sprint_starts')
    .values({ player_id: playerId, ...started })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet(started))
    .execute();
  return { run, deals };
}

/**
 * Builds the record that is checked and stored. It takes only the actions from the page, and the boards from the
 * server.
 */
function runOn(deals: readonly WrittenBoard[], sent: SoloRecord): SoloRecord<'sprint'> {
  const splits = splitsOf(sent.logs);
  const logs = deals.map((deal, board) => ({
    ...deal,
    actions: sent.logs[board]?.actions ?? [],
    elapsed: splits[board] ?? 0,
  }));
  return { version: RECORD_VERSION, mode: 'sprint', options: {}, logs };
}

/** Gives the run's time by the server's clock. Handing a run in twice gives the same time. */
export async function finishSprint(
  db: Database,
  day: string,
  playerId: string,
  { run, record: sent }: RequestOf<'finish-sprint'>,
  now: number,
): Promise<number> {
  const starts = db.selectFrom('sprint_starts').selectAll().where('player_id', '=', playerId);
  const started = await starts.where('run', '=', run).executeTakeFirst();
  if (!started) throw new ApiError('not-found');
  if (started.ms !== null) return started.ms;
  const record = runOn(JSON.parse(started.deals), sent);
  const timed = now - started.started_at - BETWEEN_BOARDS_MS * (SPRINT_BOARDS - 1);
  // The table never shows a shorter time than the run's own replay takes.
  const ms = Math.max(
    timed,
    record.logs.reduce((sum, { elapsed }) => sum + elapsed, 0),
  );
  if (ms > LONGEST_SPRINT_MS || !isFairRun(record, timed)) throw new ApiError('bad-run');
  const best = { ms, record: JSON.stringify(record) };
  await db.transaction().execute(async (tx) => {
    await tx.updateTable('players').set({ seen_at: now }).where('id', '=', playerId).execute();
    await tx
      .updateTable('sprint_starts')
      .set({ ms })
      .where('player_id', '=', playerId)
      .where('run', '=', run)
      .execute();
    for (const period of ['week', 'all'] as const)
      await tx
        .insertInto('sprints')
        .values({ period: storedPeriod(period, day), player_id: playerId, ...best })
        .onConflict((conflict) =>
          conflict.columns(['period', 'player_id']).doUpdateSet(best).where('sprints.ms', '>', ms),
        )
        .execute();
  });
  return ms;
}

/** A banned player's runs are neither shown nor counted. */
function shownRuns(db: Database, period: SprintPeriod, day: string) {
  return db
    .selectFrom('sprints')
    .innerJoin('players', 'players.id', 'sprints.player_id')
    .where('period', '=', storedPeriod(period, day))
    .where('banned', '=', 0);
}

export async function sprintTables(
  db: Database,
  names: NameRules,
  day: string,
  playerId: string,
): Promise<Answers['sprints']> {
  const tableOf = async (period: SprintPeriod): Promise<SprintTable> => {
    const runs = shownRuns(db, period, day);
    const best = await runs
      .select([...PLAYER_COLUMNS, 'ms'])
      .orderBy('ms')
      .limit(RANKING_PLACES)
      .execute();
    const own = await runs.select('ms').where('id', '=', playerId).executeTakeFirst();
    const faster = runs.select(db.fn.countAll<number>().as('count')).where('ms', '<', own?.ms ?? 0);
    return {
      mine: own ? { ms: own.ms, place: (await faster.executeTakeFirstOrThrow()).count + 1 } : null,
      ranking: toldApart(best.map((row) => ({ ...publicPersonOf(names, row), ms: row.ms }))),
    };
  };
  return { playerId, week: await tableOf('week'), all: await tableOf('all') };
}

export async function sprintRecord(
  db: Database,
  day: string,
  { period, id }: RequestOf<'sprint-record'>,
): Promise<SoloRecord<'sprint'>> {
  const found = await shownRuns(db, period, day).select('record').where('id', '=', id).executeTakeFirst();
  if (!found) throw new ApiError('not-found');
  return JSON.parse(found.record);
}
