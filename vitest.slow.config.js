import { defineConfig } from 'vitest/config';

// For the suites that `npm test` leaves to CI, since they need other programs or the package registry.
export default defineConfig({
  test: {
    include: ['tests/{cluster,install,webdriver}/*.test.ts'],
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
