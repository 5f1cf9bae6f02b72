import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { servePages } from './pages.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  /** The folder of the built page. */
  readonly pages: string;
}

/** Resolves with where it listens, once it does. */
export async function startServer({ port, host, pages }: ServerOptions): Promise<AddressInfo> {
  const app = express().disable('x-powered-by').set('env', 'production');
  app.get('/healthz', (_, response) => response.type('text').send('ok\n'));
  app.use(servePages(pages));
  const server = app.listen(port, host);
  await once(server, 'listening');
  return server.address() as AddressInfo;
}
