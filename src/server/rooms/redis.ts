// Colyseus's Redis presence and driver, made to wait for nothing while Redis is away. The database knows
// every room, so an outage costs only the calls from one process to another.
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';

export interface Shared {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  readonly isUp: () => boolean;
}

export async function connectRedis(url: string): Promise<Shared> {
  // By default a command fails after 20 retries, where nobody catches it.
  const client = new Redis(url, { maxRetriesPerRequest: null, lazyConnect: true, retryStrategy: () => 500 });
  client.on('error', () => {});
  await client.connect().catch(() => {
    throw new Error('Redis does not answer at the address in --redis');
  });
  const isUp = (): boolean => client.status === 'ready';

  class Presence extends RedisPresence {
    /** One made in an outage is noted at once, and reaches Redis when it is back. */
    override async subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
      const subscribed = super.subscribe(...args);
      return isUp() ? subscribed : this;
    }

    override async publish(topic: string, data: unknown): Promise<void> {
      if (isUp()) await super.publish(topic, data);
    }
  }

  class Driver extends RedisDriver {
    override async update(...args: Parameters<RedisDriver['update']>): Promise<boolean> {
      return !isUp() || super.update(...args);
    }

    override async persist(...args: Parameters<RedisDriver['persist']>): Promise<boolean> {
      return !isUp() || super.persist(...args);
    }
  }

  return { presence: new Presence(client), driver: new Driver(client), isUp };
}
