// The routes that need only the database. They run in its thread, from a request's text to its answer's.

import type { Person } from '../../formats/players.ts';
import { type Answers, ApiError, type RequestOf } from '../../protocol/api.ts';
import { Calendar } from '../calendar.ts';
import type { NameRules } from '../name-rules.ts';
import { dailyOf, finishDaily, startDaily } from '../store/daily.ts';
import { timeOf } from '../store/database.ts';
import { recordOf } from '../store/matches.ts';
import { deleteProfile, fileReport } from '../store/moderation.ts';
import { bestRated, changeProfile, visitProfile } from '../store/players.ts';
import { listedRooms } from '../store/rooms.ts';
import { finishSprint, sprintRecord, sprintTables, startSprint } from '../store/sprints.ts';
import type { Database } from '../store/tables.ts';
import { readBody } from './body.ts';
import type { StoreRoute } from './routes.ts';

export interface AnswerSettings {
  /** Where the day changes at midnight. */
  readonly timeZone?: string;
}

type Handlers = {
  [R in StoreRoute]: (player: Person, request: RequestOf<R>, now: number) => Promise<Answers[R]>;
};

export function createAnswers(db: Database, names: NameRules, { timeZone }: AnswerSettings) {
  const calendar = new Calendar(timeZone);
  const daily = async (id: string, day: string, now: number): Promise<Answers['daily']> => ({
    ...(await dailyOf(db, names, day, id)),
    endsInMs: calendar.msToMidnight(now),
  });

  const handlers: Handlers = {
    profile: ({ id }, _, now) => visitProfile(db, names, id, now),
    'change-profile': ({ id }, looks, now) => changeProfile(db, names, id, now, looks),
    async 'check-name'(_player, { name }) {
      const fault = names.faultInClass(name);
      if (fault) throw new ApiError(fault);
      return null;
    },
    'delete-profile': ({ id }, _, now) => deleteProfile(db, id, now).then(() => null),
    async 'match-record'(player, { id }) {
      const record = await recordOf(db, names, id, player.id);
      if (!record) throw new ApiError('not-found');
      return record;
    },
    report: ({ id }, report, now) => fileReport(db, id, report, now).then(() => null),
    ranking: () => bestRated(db, names),
    rooms: (_player, _, now) => listedRooms(db, now),
    daily: ({ id }, _, now) => daily(id, calendar.dayAt(now), now),
    'start-daily': ({ id }, _, now) => startDaily(db, calendar.dayAt(now), id, now),
    async 'finish-daily'({ id }, { day, record }, now) {
      await finishDaily(db, day, id, record.logs[0].actions, now);
      return daily(id, day, now);
    },
    sprints: ({ id }, _, now) => sprintTables(db, names, calendar.dayAt(now), id),
    'start-sprint': ({ id }, _, now) => startSprint(db, id, now),
    async 'finish-sprint'({ id }, run, now) {
      const day = calendar.dayAt(now);
      return { ms: await finishSprint(db, day, id, run, now), ...(await sprintTables(db, names, day, id)) };
    },
    'sprint-record': (_player, line, now) => sprintRecord(db, calendar.dayAt(now), line),
  };

  return async <R extends StoreRoute>(route: R, player: Person, body: string): Promise<string> =>
    JSON.stringify(await handlers[route](player, readBody(route, body), await timeOf(db)));
}
