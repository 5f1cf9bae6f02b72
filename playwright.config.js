import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // Half of a test's time goes in waiting for countdowns and time-outs, so two cores can carry four.
  workers: 4,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    locale: 'en-GB',
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 800 },
  },
});
