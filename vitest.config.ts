import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { artPlugins } from './build/art.ts';

export default defineConfig({
  plugins: artPlugins(),
  test: {
    include: ['tests/{unit,server}/*.test.ts'],
    // The server's tests mostly wait for countdowns, so even a small machine runs several files at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    maxConcurrency: 4,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
