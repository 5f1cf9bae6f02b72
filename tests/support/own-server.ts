import { test as plainTest } from 'vitest';
import { startCommand } from './command.ts';
import { sendEveryoneHome } from './guests.ts';

/**
 * For tests that kill or break their server. `serve` starts one as `startCommand` does, and stops it after the
 * test. Such tests mostly wait for countdowns, so they run side by side, each with the `expect` that it is given.
 */
export const test = plainTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const started = [];
    const watched = (server) => {
      started.push(server);
      return { ...server, restart: async () => watched(await server.restart()) };
    };
    await use(async (...args) => watched(await startCommand(...args)));
    for (const server of started.reverse()) {
      sendEveryoneHome(server.url);
      await server.stop();
    }
  },
}).concurrent;
