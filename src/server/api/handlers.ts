import { type Answers, ApiError, type RequestOf, type Route } from '../../protocol/api.ts';
import { readRoomCode } from '../../protocol/room-code.ts';
import type { Caller } from '../callers.ts';
import { LIMITS } from '../limits.ts';
import type { Directory } from '../rooms/directory.ts';
import { newLobby } from '../rooms/lobby.ts';
import { quickMatch } from '../rooms/quick-match.ts';
import { dailyOf, finishDaily, startDaily } from '../store/daily.ts';
import { recordOf } from '../store/matches.ts';
import { bestRated, deletePlayers, visitProfile } from '../store/players.ts';
import { dropTicket } from '../store/queue.ts';
import { listedRooms } from '../store/rooms.ts';
import type { Database } from '../store/tables.ts';
import { Throttle } from './throttle.ts';

export interface Services {
  readonly db: Database;
  readonly directory: Directory;
  /** Where the day changes at midnight. */
  readonly timeZone: string;
}

export type PlayerRoute = Exclude<Route, 'sign-up'>;
export type Handlers = { [R in PlayerRoute]: (caller: Caller, request: RequestOf<R>) => Promise<Answers[R]> };

/** What each route does for a player who is known. */
export function createHandlers({ db, directory, timeZone }: Services): Handlers {
  const wrongByAddress = new Throttle(LIMITS.wrongCodesPerAddress);
  const wrongByPlayer = new Throttle(LIMITS.wrongCodesPerPlayer);
  // Sweden writes a date as ISO 8601 does.
  const days = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' });

  return {
    profile: ({ player }) => visitProfile(db, player.id, Date.now()),
    'change-profile': ({ player }, looks) => visitProfile(db, player.id, Date.now(), looks),
    'delete-profile': ({ player }) => deletePlayers(db, [player.id]).then(() => null),
    async 'match-record'({ player }, { id }) {
      const record = await recordOf(db, id, player.id);
      if (!record) throw new ApiError('not-found');
      return record;
    },
    ranking: () => bestRated(db),
    rooms: () => listedRooms(db, Date.now()),
    'create-room': async ({ player, address }, { kind }) => ({
      code: await directory.create(newLobby(kind, [player]), address),
    }),
    async join({ player, address }, { code: typed, watch }) {
      const code = readRoomCode(typed);
      if (!code) throw new ApiError('not-found');
      await dropTicket(db, player.id, code);
      const reserve = () => directory.join(code, player, watch);
      // Somebody else's guessing must not keep a player from their own seat.
      if (directory.hasSeat(code, player.id)) return reserve();
      return wrongByPlayer.limitFailures(player.id, 'not-found', () =>
        wrongByAddress.limitFailures(address, 'not-found', reserve),
      );
    },
    'quick-match': async (caller, { want }) => ({ code: await quickMatch(db, directory, caller, want) }),
    daily: ({ player }) => dailyOf(db, days.format(), player.id),
    'start-daily': ({ player }) => startDaily(db, days.format(), player.id, Date.now()),
    async 'finish-daily'({ player }, { day, record }) {
      await finishDaily(db, day, player.id, record.logs[0].actions, Date.now());
      return dailyOf(db, day, player.id);
    },
  };
}
