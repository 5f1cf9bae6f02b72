import { once } from 'node:events';
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { expect, test } from '../support/browser.ts';
import { scratchFolder, startCommand } from '../support/command.ts';
import { action, clearBoard, openMoves, readRows, TILES, takePairs } from '../support/page.ts';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

const untilKept = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

test('after one visit the game can be installed, and everything solo works with the server gone', async ({
  page,
}) => {
  const server = await startCommand();
  await page.goto(server.url);
  await untilKept(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  await server.stop();

  await page.goto(`${server.url.replace(/\/$/, '')}/?from=singlemessage`);
  await action(page, 'settings').click();
  await page.getByRole('button', { name: 'Mahjong' }).click();
  for (const name of ['close', 'free-play', 'start-free', 'back', 'back', 'start-easy'])
    await action(page, name).click();
  await expect(page.getByRole('button', { name: /^Red dragon/ })).toHaveCount(4);
  await clearBoard(page);
  await action(page, 'coach').click();
  await expect(page.locator('.chart i')).toHaveCount(42);
});

test('an update waits for the game in play, and the save is there after it', async ({ page, context }) => {
  const folder = scratchFolder();
  cpSync('dist/web', folder, { recursive: true });
  const host = express().use('/games', express.static(folder)).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const url = `http://127.0.0.1:${host.address().port}/games/`;
  await page.goto(url);
  await untilKept(page);
  await page.reload();
  await action(page, 'start-easy').click();

  appendFileSync(join(folder, 'sw.js'), '\n// A newer version.');
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => true));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await takePairs(page, (await openMoves(page)).slice(0, 1));
  await expect(page.locator(`${TILES}[data-look="plain"]`)).toHaveCount(82);
  const rows = await readRows(page);
  await page.close();

  const next = await context.newPage();
  await next.goto(url);
  await action(next, 'continue').click();
  expect(await readRows(next)).toEqual(rows);
  host.close();
  rmSync(folder, { recursive: true });
});
