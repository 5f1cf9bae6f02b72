import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import type { Site } from '../protocol/api.ts';
import { createApi } from './api/router.ts';
import { inbox } from './colyseus/inbox.ts';
import { acceptSockets } from './colyseus/sockets.ts';
import { troubleWith } from './health.ts';
import { Journal } from './journal/journal.ts';
import { log } from './log.ts';
import { servePages } from './pages.ts';
import { Directory } from './rooms/directory.ts';
import type { DeckDealer } from './worker/deck-dealer.ts';
import type { StoreThreads } from './worker/threads.ts';

/** After a restart the chores wait this long, so that the pages that are reconnecting are served first. */
const FIRST_CHORES_MS = 15_000;
const ORDERS_EVERY_MS = 1000;
const ADOPT_EVERY_MS = 20_000;
const PRUNE_EVERY_MS = 3_600_000;
/**
 * A proxy answers 502 if it sends a request just as the server closes the connection, so the proxy must be the
 * one that closes. Caddy keeps an idle connection for two minutes, and nginx for one.
 */
const KEEP_ALIVE_MS = 130_000;

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  /** The folder of the built page. */
  readonly pages: string;
  readonly trustProxy: boolean;
  readonly site: Site;
  readonly redis?: string;
  readonly publicPath?: string;
}

export interface RunningServer {
  readonly address: AddressInfo;
  /** Stores every match and releases its room, so that the next process can take it over. */
  stop(): Promise<void>;
}

function securityHeaders(socketsOnOtherPorts: boolean): RequestHandler {
  const policy = [
    "default-src 'self'",
    "img-src 'self' data: blob:",
    `connect-src 'self'${socketsOnOtherPorts ? ' ws: wss:' : ''}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
  return (_request, response, next) => {
    response.set({
      'Content-Security-Policy': policy,
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
    });
    next();
  };
}

/** Express's own error handler would print a stack trace for every malformed address. */
const answerPlainly: ErrorRequestHandler = (error, _request, response, _next) => {
  response.removeHeader('Content-Encoding');
  response.sendStatus(error.status ?? 500);
};

export async function startServer(
  threads: StoreThreads,
  dealer: DeckDealer,
  options: ServerOptions,
): Promise<RunningServer> {
  const { publicPath, trustProxy, site } = options;
  const store = threads.queries;
  const redis = options.redis
    ? await (await import('./colyseus/redis.ts')).RedisConnection.connect(options.redis)
    : undefined;
  const byPort = redis !== undefined && publicPath === undefined;
  const journal = new Journal(threads.moves);
  inbox.on('filling', () => journal.expectWrites());
  journal.on('gathering', () => inbox.drain());
  const directory = new Directory(
    store,
    journal,
    dealer,
    () => redis !== undefined && redis.state !== 'away',
  );
  let serving = false;
  const isReady = (): boolean => serving && !journal.down;

  /**
   * Runs a chore again and again, never twice at once. It is skipped while the database is down, which the journal has
   * logged already.
   */
  async function repeat(
    firstMs: number,
    everyMs: number,
    what: string,
    chore: () => Promise<void>,
  ): Promise<void> {
    for (await sleep(firstMs); serving; await sleep(everyMs))
      if (isReady()) await chore().catch((err) => serving && log.error({ err }, `${what} failed`));
  }

  const app = express().disable('x-powered-by').use(securityHeaders(byPort));
  app.get('/healthz', async (_request, response) => {
    const trouble = serving ? await troubleWith(journal, threads) : 'not serving';
    const fine = redis && redis.state !== 'up' ? `ok, but Redis is ${redis.state}` : 'ok';
    response
      .status(trouble ? 503 : 200)
      .type('text')
      .send(`${trouble ?? fine}\n`);
  });
  app.get('/site.json', (_request, response) => response.set('Cache-Control', 'no-cache').json(site));
  app.use('/api', createApi({ store, directory, trustProxy, isReady }));
  app.use(servePages(options.pages, trustProxy), answerPlainly);

  const server = createServer(
    { requestTimeout: 30_000, headersTimeout: 15_000, keepAliveTimeout: KEEP_ALIVE_MS },
    app,
  );
  await once(server.listen(options.port, options.host), 'listening');
  const address = server.address() as AddressInfo;
  await acceptSockets(server, {
    redis,
    trustProxy,
    address: byPort ? `:${address.port}` : (publicPath ?? '/play'),
  });
  // The threads must answer before the journal starts, or it would take their start-up time for an outage.
  await Promise.all([threads.moves.readOnePlayer(), store.readOnePlayer()]);
  await journal.start();
  await directory.countStoredRooms();
  serving = true;
  void repeat(0, ORDERS_EVERY_MS, 'following orders', () => directory.followOrders());
  void repeat(FIRST_CHORES_MS, ADOPT_EVERY_MS, 'adopting rooms', () => directory.adoptOrphans());
  void repeat(FIRST_CHORES_MS, PRUNE_EVERY_MS, 'pruning', () => store.prune());

  return {
    address,
    async stop() {
      serving = false;
      server.close();
      directory.abandonAll();
      await journal.stop();
      await threads.close();
    },
  };
}
