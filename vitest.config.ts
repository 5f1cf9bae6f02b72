import { defineConfig } from 'vitest/config';
import { artPlugins } from './build/art.ts';

export default defineConfig({
  plugins: artPlugins(),
  test: {
    include: ['tests/{unit,server}/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
