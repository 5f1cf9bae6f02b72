import express, { type ErrorRequestHandler, type Request, Router } from 'express';
import * as v from 'valibot';
import {
  ApiError,
  type ApiErrorCode,
  ERROR_STATUS,
  PROTOCOL_HEADER,
  PROTOCOL_VERSION,
  REQUESTS,
  type RequestOf,
  type Route,
} from '../../protocol/api.ts';
import { readToken } from '../../protocol/players.ts';
import { addressOf, isOwnOrigin } from '../callers.ts';
import { newGuest } from '../guest-names.ts';
import { LIMITS } from '../limits.ts';
import { log } from '../log.ts';
import { createPlayer, findPlayer } from '../store/players.ts';
import { createHandlers, type PlayerRoute, type Services } from './handlers.ts';
import { Throttle } from './throttle.ts';

function bodyOf<R extends Route>(route: R, request: Request): RequestOf<R> {
  const body = v.safeParse(REQUESTS[route], request.body);
  if (!body.success) throw new ApiError('bad-request');
  return body.output;
}

function codeOf(error: { status?: number }): ApiErrorCode {
  if (error instanceof ApiError) return error.code;
  if (error.status === 413) return 'too-large';
  if (error.status && error.status < 500) return 'bad-request';
  log.error({ err: error }, 'a request failed');
  return 'unavailable';
}

const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const code = codeOf(error);
  response.status(ERROR_STATUS[code]).json({ error: code });
};

/** Checks a request's rate, origin, version, size, caller and shape, in that order, and then hands it on. */
export function createApi(services: Services, trustProxy: boolean): Router {
  const handlers = createHandlers(services);
  const byAddress = new Throttle(LIMITS.requestsPerAddress);
  const byPlayer = new Throttle(LIMITS.requestsPerPlayer);
  const signUps = new Throttle(LIMITS.signUpsPerAddress);

  const router = Router();
  router.use(async (request, _response, next) => {
    await byAddress.count(addressOf(request, trustProxy));
    if (!isOwnOrigin(request)) throw new ApiError('bad-origin');
    if (request.get(PROTOCOL_HEADER) !== String(PROTOCOL_VERSION)) throw new ApiError('outdated');
    next();
  });
  router.use(express.json({ limit: LIMITS.bodyBytes, inflate: false }));

  router.post('/sign-up', async (request, response) => {
    const { language } = bodyOf('sign-up', request);
    await signUps.count(addressOf(request, trustProxy));
    response.json({ token: await createPlayer(services.db, newGuest(language), Date.now()) });
  });

  const serve = <R extends PlayerRoute>(route: R): void => {
    router.post(`/${route}`, async (request, response) => {
      const token = readToken(request.get('authorization')?.replace(/^Bearer /i, '') ?? '');
      const player = token && (await findPlayer(services.db, { token }));
      if (!player) throw new ApiError('unknown-player');
      await byPlayer.count(player.id);
      response.json(
        await handlers[route]({ player, address: addressOf(request, trustProxy) }, bodyOf(route, request)),
      );
    });
  };
  for (const route of Object.keys(handlers) as PlayerRoute[]) serve(route);

  router.use(() => {
    throw new ApiError('not-found');
  });
  return router.use(answerError);
}
