import type { IncomingMessage, Server } from 'node:http';
import { matchMaker, Protocol } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { CHANNEL } from '../../protocol/messages.ts';
import { addressOf, isOwnOrigin } from '../callers.ts';
import { Allowance, Holdings, LIMITS } from '../limits.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';

const SOCKET_URL = /^(\/[\w-]+){2,8}\?sessionId=[\w-]{9}$/;

function isExpected([code, channel]: Buffer): boolean {
  return code === Protocol.ROOM_DATA_BYTES
    ? channel === CHANNEL
    : code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
}

/** Colyseus decodes whatever arrives, and a throw there ends the process. It gets only what our page sends. */
class GuardedSocket extends WebSocket {
  private readonly frames = new Allowance(LIMITS.framesPerSocket);

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event === 'message' || event === 'ping' || event === 'pong') {
      const proper = event !== 'message' || isExpected(args[0] as Buffer);
      if (!proper || !this.frames.take(performance.now()) || this.bufferedAmount > LIMITS.backlogBytes) {
        this.terminate();
        return false;
      }
    }
    return super.emit(event, ...args);
  }
}

export interface SocketOptions {
  readonly redis?: string;
  readonly trustProxy: boolean;
  /** Where pages reach this process: a path, or `:port`. */
  readonly address: string;
}

async function sharedThrough(url: string | undefined): Promise<Parameters<typeof matchMaker.setup>> {
  if (!url) return [];
  const [{ Redis }, { RedisPresence }, { RedisDriver }] = await Promise.all([
    import('ioredis'),
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  // By default a command fails after 20 retries, where nobody catches it.
  const client = new Redis(url, { maxRetriesPerRequest: null, lazyConnect: true, retryStrategy: () => 500 });
  client.on('error', () => {});
  await client.connect().catch(() => {
    throw new Error('Redis does not answer at the address in --redis');
  });
  return [new RedisPresence(client), new RedisDriver(client)];
}

/** Starts Colyseus's matchmaker and transport, without its HTTP routes, which trust what they are sent. */
export async function acceptSockets(
  server: Server,
  { redis, trustProxy, address }: SocketOptions,
): Promise<void> {
  const toLog = (...parts: unknown[]): void => log.debug({ from: 'colyseus' }, parts.join(' '));
  const toWarning = (...parts: unknown[]): void => log.warn({ from: 'colyseus' }, parts.join(' '));
  setLogger({ debug: toLog, trace: toLog, info: toLog, error: toLog, warn: toWarning });
  const [presence, driver] = await sharedThrough(redis);
  await matchMaker.setup(presence, driver, address, async () => matchMaker.processId);
  await matchMaker.accept();

  const byAddress = new Holdings(LIMITS.socketsPerAddress);
  const verifyClient = ({ req }: { req: IncomingMessage }): boolean => {
    const proper = SOCKET_URL.test(req.url ?? '') && isOwnOrigin(req, address.startsWith(':'));
    const release = proper && !req.socket.destroyed && byAddress.take(addressOf(req, trustProxy));
    if (!release) return false;
    metrics.players.inc();
    req.socket.once('close', () => {
      metrics.players.dec();
      release();
    });
    return true;
  };
  const options = {
    noServer: true,
    maxPayload: LIMITS.frameBytes,
    WebSocket: GuardedSocket as typeof WebSocket,
    verifyClient,
  };
  new WebSocketTransport(options).attachToServer(server);
}
