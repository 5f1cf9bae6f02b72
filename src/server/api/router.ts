import express, { type ErrorRequestHandler, type Request, Router } from 'express';
import { readToken } from '../../formats/players.ts';
import {
  ApiError,
  ERROR_STATUS,
  PROTOCOL_HEADER,
  PROTOCOL_VERSION,
  REQUESTS,
  type Refusal,
  type Route,
} from '../../protocol/api.ts';
import { addressOf, type Caller, isOwnOrigin } from '../callers.ts';
import { LIMITS } from '../limits.ts';
import { log } from '../log.ts';
import type { Directory } from '../rooms/directory.ts';
import type { Store } from '../worker/operations.ts';
import { readBody } from './body.ts';
import { createRoomRoutes } from './room-routes.ts';
import type { RoomRoute, StoreRoute } from './routes.ts';
import { Throttle } from './throttle.ts';

export interface ApiParts {
  readonly store: Store;
  readonly directory: Directory;
  readonly trustProxy: boolean;
  readonly isReady: () => boolean;
}

function refusalOf(error: { status?: number }): Refusal {
  if (error instanceof ApiError) return { error: error.code, retryInMs: error.retryInMs };
  if (error.status && error.status < 500)
    return { error: error.status === 413 ? 'too-large' : 'bad-request' };
  log.error({ err: error }, 'a request failed');
  return { error: 'unavailable' };
}

const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const refusal = refusalOf(error);
  if (refusal.retryInMs) response.set('Retry-After', String(Math.ceil(refusal.retryInMs / 1000)));
  response.status(ERROR_STATUS[refusal.error]).json(refusal);
};

/** Checks a request's rate, origin, version, size, caller and shape, in that order, and then hands it on. */
export function createApi({ store, directory, trustProxy, isReady }: ApiParts): Router {
  const roomRoutes = createRoomRoutes(store, directory);
  const byAddress = new Throttle(LIMITS.requestsPerAddress);
  const byPerson = new Throttle(LIMITS.requestsPerPerson);
  const signUps = new Throttle(LIMITS.signUpsPerAddress);
  const reports = new Throttle(LIMITS.reportsPerPerson);

  async function callerOf(route: Route, request: Request): Promise<Caller> {
    const token = readToken(request.get('authorization')?.replace(/^Bearer /i, '') ?? '');
    const account = token && (await store.findAccount({ token }));
    if (!account) throw new ApiError('unknown-player');
    await byPerson.count(account.person.id);
    if (account.banned && route !== 'delete-profile') throw new ApiError('banned');
    if (route === 'report') await reports.count(account.person.id);
    return { ...account, address: addressOf(request, trustProxy) };
  }

  const inRoom = <R extends RoomRoute>(route: R, caller: Caller, body: string): Promise<unknown> =>
    roomRoutes[route](caller, readBody(route, body));

  /** Gives the answer as JSON text. */
  async function answer(route: Route, request: Request): Promise<string> {
    if (!isReady()) throw new ApiError('unavailable');
    if (route === 'sign-up') {
      const { language } = readBody(route, request.body);
      await signUps.count(addressOf(request, trustProxy));
      return JSON.stringify({ token: await store.signUp(language) });
    }
    const caller = await callerOf(route, request);
    return route in roomRoutes
      ? JSON.stringify(await inRoom(route as RoomRoute, caller, request.body))
      : store.answer(route as StoreRoute, caller.person, request.body);
  }

  const router = Router().use(async (request, _response, next) => {
    await byAddress.count(addressOf(request, trustProxy));
    if (!isOwnOrigin(request)) throw new ApiError('bad-origin');
    if (request.get(PROTOCOL_HEADER) !== String(PROTOCOL_VERSION)) throw new ApiError('outdated');
    next();
  });
  for (const route of Object.keys(REQUESTS) as Route[]) {
    const limit = 'record' in REQUESTS[route].entries ? LIMITS.recordBodyBytes : LIMITS.bodyBytes;
    const text = express.text({ type: 'application/json', limit, inflate: false });
    router.post(`/${route}`, text, async (request, response) => {
      response.type('json').end(await answer(route, request));
    });
  }
  router.use(() => {
    throw new ApiError('not-found');
  });
  return router.use(answerError);
}
