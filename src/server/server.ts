import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import { createApi } from './api/router.ts';
import { log } from './log.ts';
import { servePages } from './pages.ts';
import { Directory } from './rooms/directory.ts';
import { acceptSockets } from './rooms/sockets.ts';
import { Journal } from './store/journal.ts';
import { prune } from './store/prune.ts';
import type { Database } from './store/tables.ts';

/** After a restart, the pages that are waiting come first. */
const FIRST_CHORES_MS = 15_000;
const ADOPT_EVERY_MS = 20_000;
const PRUNE_EVERY_MS = 3_600_000;

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  /** The folder of the built page. */
  readonly pages: string;
  readonly trustProxy: boolean;
  readonly timeZone: string;
  readonly redis?: string;
  readonly publicPath?: string;
}

export interface RunningServer {
  readonly address: AddressInfo;
  /** Leaves every match stored and free for the next process. */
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

/** Express's own would print a stack for every malformed address. */
const answerPlainly: ErrorRequestHandler = (error, _request, response, _next) => {
  response.removeHeader('Content-Encoding');
  response.sendStatus(error.status ?? 500);
};

function every(ms: number, what: string, chore: () => Promise<void>): NodeJS.Timeout {
  const run = (): Promise<void> => chore().catch((err) => log.error({ err }, `${what} failed`));
  setTimeout(run, FIRST_CHORES_MS).unref();
  return setInterval(run, ms);
}

export async function startServer(db: Database, options: ServerOptions): Promise<RunningServer> {
  const { redis, publicPath, trustProxy, timeZone } = options;
  const byPort = redis !== undefined && publicPath === undefined;
  const journal = new Journal(db);
  const shared = redis ? await (await import('./rooms/redis.ts')).connectRedis(redis) : undefined;
  const directory = new Directory(db, journal, () => shared?.isUp() ?? false);
  let serving = false;

  const app = express().disable('x-powered-by').use(securityHeaders(byPort));
  app.get('/healthz', (_request, response) => {
    const trouble = !serving ? 'not serving' : journal.down && 'the database is not taking writes';
    response
      .status(trouble ? 503 : 200)
      .type('text')
      .send(`${trouble || (shared?.isUp() === false ? 'ok, but Redis is away' : 'ok')}\n`);
  });
  app.use('/api', (_request, response, next) => {
    if (serving && !journal.down) next();
    else response.status(503).json({ error: 'unavailable' });
  });
  app.use('/api', createApi({ db, directory, timeZone }, trustProxy));
  app.use(servePages(options.pages), answerPlainly);

  const server = createServer(
    { requestTimeout: 30_000, headersTimeout: 15_000, keepAliveTimeout: 65_000 },
    app,
  );
  await once(server.listen(options.port, options.host), 'listening');
  const address = server.address() as AddressInfo;
  await acceptSockets(server, {
    shared,
    trustProxy,
    address: byPort ? `:${address.port}` : (publicPath ?? '/play'),
  });
  await journal.start();
  const chores = [
    every(ADOPT_EVERY_MS, 'adopting rooms', () => directory.adoptOrphans()),
    every(PRUNE_EVERY_MS, 'pruning', () => prune(db, Date.now())),
  ];
  serving = true;
  log.info({ port: address.port }, 'serving');

  return {
    address,
    async stop() {
      serving = false;
      chores.forEach(clearInterval);
      server.close();
      directory.abandonAll();
      await journal.stop();
      await db.destroy();
    },
  };
}
