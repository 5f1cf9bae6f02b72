import type { IncomingMessage, Server } from 'node:http';
import { type Client, LocalDriver, LocalPresence, matchMaker, Protocol } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { CHANNEL } from '../../protocol/messages.ts';
import { addressOf, isOwnOrigin } from '../callers.ts';
import { CountLimit, LIMITS, RateLimit } from '../limits.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';
import { inbox } from './inbox.ts';
import type { RedisConnection } from './redis.ts';

const PING_MS = 3000;
const CHECK_EVERY_MS = 200;
const MOST_UNANSWERED = 2;
const SOCKET_URL = /^(\/[\w-]+){2,8}\?sessionId=[\w-]{9}$/;

function isExpected([code, channel]: Buffer): boolean {
  return code === Protocol.ROOM_DATA_BYTES
    ? channel === CHANNEL
    : code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
}

const openSockets = new Set<GuardedSocket>();

/**
 * Colyseus decodes whatever arrives, and an error there ends the process. So this socket passes on only the kinds of
 * frame that our page sends.
 */
class GuardedSocket extends WebSocket {
  heardAt = performance.now();
  private pingedAt = 0;
  private unanswered = 0;
  private readonly frames = new RateLimit(LIMITS.framesPerSocket);

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event === 'message' || event === 'ping' || event === 'pong') {
      this.heardAt = performance.now();
      this.unanswered = 0;
      const proper = event !== 'message' || isExpected(args[0] as Buffer);
      if (!proper || !this.frames.take(this.heardAt) || this.bufferedAmount > LIMITS.backlogBytes) {
        this.terminate();
        return false;
      }
    }
    if (event === 'open') openSockets.add(this);
    if (event === 'close') openSockets.delete(this);
    // A close goes through the inbox as well, or it would be handled before the player's last moves.
    if (event !== 'message' && event !== 'close') return super.emit(event, ...args);
    inbox.add(() => super.emit(event, ...args));
    return true;
  }

  /**
   * Only a socket that has been silent is pinged. Colyseus's own check pings all sockets at once, which holds up every
   * move.
   */
  checkAlive(now: number): void {
    if (now - Math.max(this.heardAt, this.pingedAt) < PING_MS - CHECK_EVERY_MS) return;
    this.pingedAt = now;
    if (this.unanswered++ < MOST_UNANSWERED) this.ping();
    else this.terminate();
  }
}

export interface SocketOptions {
  readonly redis?: RedisConnection;
  readonly trustProxy: boolean;
  /** Where pages reach this process: a path, or `:port`. */
  readonly address: string;
}

/** How long a connection has been dead without saying so, or 0 if it has answered its last ping. */
export function silenceOf(client: Client | undefined): number {
  const silence = client?.ref instanceof GuardedSocket ? performance.now() - client.ref.heardAt : 0;
  return silence > PING_MS + 500 ? Math.floor(silence) : 0;
}

/** Starts Colyseus's matchmaker and transport, without its HTTP routes, which trust what they are sent. */
export async function acceptSockets(
  server: Server,
  { redis, trustProxy, address }: SocketOptions,
): Promise<void> {
  const toLog = (...parts: unknown[]): void => log.debug({ from: 'colyseus' }, parts.join(' '));
  const toWarning = (...parts: unknown[]): void => log.warn({ from: 'colyseus' }, parts.join(' '));
  setLogger({ debug: toLog, trace: toLog, info: toLog, error: toLog, warn: toWarning });
  await matchMaker.setup(
    redis ?? new LocalPresence(),
    new LocalDriver(),
    address,
    async () => matchMaker.processId,
  );
  // The matchmaker runs standalone, because the database knows which processes are alive, and each makes only its own
  // rooms.
  await matchMaker.accept(true);

  const byAddress = new CountLimit(LIMITS.socketsPerAddress);
  const verifyClient = ({ req }: { req: IncomingMessage }): boolean => {
    const proper = SOCKET_URL.test(req.url ?? '') && isOwnOrigin(req, address.startsWith(':'));
    const from = addressOf(req, trustProxy);
    if (!proper || req.socket.destroyed || byAddress.isReached(from)) return false;
    const release = byAddress.take(from);
    metrics.players.inc();
    req.socket.once('close', () => {
      metrics.players.dec();
      release();
    });
    return true;
  };
  const options = {
    noServer: true,
    pingInterval: 0,
    maxPayload: LIMITS.frameBytes,
    WebSocket: GuardedSocket as typeof WebSocket,
    verifyClient,
  };
  new WebSocketTransport(options).attachToServer(server);
  setInterval(() => {
    const now = performance.now();
    for (const socket of openSockets) socket.checkAlive(now);
  }, CHECK_EVERY_MS).unref();
}
