// The database knows every room, so Redis only carries calls from one process to another, and nothing in
// a process waits for it longer than a second.
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis, ReplyError } from 'ioredis';
import { log } from '../log.ts';

const LIMIT_MS = 1000;

export class RedisConnection extends RedisPresence {
  /** A Redis that refuses writes, because it is out of memory or disk, may still carry calls between processes. */
  state: 'up' | 'refusing writes' | 'away' = 'up';

  static async connect(url: string): Promise<RedisConnection> {
    const client = new Redis(url, {
      commandTimeout: LIMIT_MS,
      // By default a command fails after 20 retries, where nobody catches it.
      maxRetriesPerRequest: null,
      lazyConnect: true,
      retryStrategy: () => 500,
    });
    client.on('error', () => {});
    await client.connect().catch(() => {
      throw new Error('Redis does not answer at the address in --redis');
    });
    const connection = new RedisConnection(client);
    setInterval(() => connection.check(), LIMIT_MS).unref();
    return connection;
  }

  /** A subscription that fails is still remembered, and is made again when Redis is back. */
  override async subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
    const subscribed = super.subscribe(...args).catch(() => this);
    return this.state === 'away' ? this : subscribed;
  }

  override unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...args).catch(() => this);
  }

  /** A failure is ignored here, since the caller times out when no answer comes. */
  override async publish(topic: string, data: unknown): Promise<void> {
    if (this.state !== 'away') await super.publish(topic, data).catch(() => {});
  }

  /** Colyseus would store each process's count of rooms with this. Nothing reads it, so it is not sent. */
  override async hset(): Promise<boolean> {
    return true;
  }

  private async check(): Promise<void> {
    const err = await this.pub.setex('lianliankan:check', 10, '').then(
      () => null,
      (error: Error) => error,
    );
    const state = !err ? 'up' : err instanceof ReplyError ? 'refusing writes' : 'away';
    if (state === this.state) return;
    this.state = state;
    log.warn(err ? { err } : {}, `Redis is ${state}`);
    if (state !== 'away') this.resubscribeAll();
  }
}
