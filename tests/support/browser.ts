import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { startCommand } from './command.ts';

/** Playwright's `test`, with the real command serving, and any uncaught error in a page a failure. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find what a fixture needs
    async ({}, use) => {
      const server = await startCommand();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (event) => errors.push(event.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },
});

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Runs all of axe's default rules. Loading axe and describing what passed cost more than the rules themselves. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}; null`);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Every element that `selector` finds is wholly on the screen, and the page does not scroll. */
export async function expectOnScreen(page, selector) {
  const outside = () =>
    page.evaluate((selector) => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const all = [...document.querySelectorAll(selector)];
      if (all.length === 0 || scrollWidth > innerWidth || scrollHeight > innerHeight) return ['the page'];
      const isOut = ({ left, top, right, bottom }) =>
        left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      return all
        .filter((each) => isOut(each.getBoundingClientRect()))
        .map((each) => each.outerHTML.slice(0, 120));
    }, selector);
  await expect.poll(outside).toEqual([]);
}

export { expect };
