import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/find-browser.js';
import { DIFFICULTIES } from '../src/game/difficulties.ts';
import { runNextLevel, startRun } from '../src/game/run.ts';
import { playLevel } from '../tests/support/campaigns.ts';
import { startCommand } from '../tests/support/command.ts';
import { openLine } from '../tests/support/line.ts';
import { action, SIZES, solution, TILES, takePairs } from '../tests/support/page.ts';
import { percentile, report } from './report.ts';

/** Counts at the socket, so that headers, workers and prefetches are all in the figure. */
async function measureTransfer(browser, url) {
  const line = await openLine(url);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(line.url);
  await action(page, 'start-expert').click();
  await page.locator(TILES).first().click();
  await page.waitForTimeout(1500);
  await page.close();
  line.close();
  report('transferred from a cold cache to a playable board', line.bytes / 1000, 'KB', { atMost: 110 });
}

async function openLastExpertLevel(browser, url) {
  let run = startRun('expert', 'bench');
  while (run.campaign.level < 10) run = runNextLevel(playLevel(run), 'bench');
  const page = await browser.newPage({ viewport: SIZES.upright, serviceWorkers: 'block' });
  const save = JSON.stringify({ version: 1, savedAt: 1, record: run.record });
  await page.addInitScript((text) => localStorage.setItem('lianliankan.save.bench', text), save);
  await page.goto(url);
  await action(page, 'continue').click();
  await page.keyboard.press('Enter');
  await page.waitForTimeout(2500);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

/** For each press in a trace, the main thread's CPU time in its handlers and in the frame that shows it. */
function workForPresses(events) {
  const presses = events.filter(
    ({ name, args }) => name === 'EventDispatch' && args.data.type === 'pointerdown',
  );
  const onMain = events.filter(({ pid, tid }) => pid === presses[0].pid && tid === presses[0].tid);
  const tasks = onMain.filter(({ name }) => name === 'RunTask');
  const taskOf = (event) => tasks.find(({ ts, dur }) => ts <= event.ts && event.ts <= ts + dur);
  const commits = onMain.filter(({ name }) => name === 'Commit').sort((one, other) => one.ts - other.ts);
  return presses.map((press) => {
    const frame = taskOf(commits.find(({ ts }) => ts > press.ts));
    return { script: press.tdur / 1000, total: (press.tdur + frame.tdur) / 1000 };
  });
}

/** CPU time, not the clock: without a graphics card, the drawing threads keep the main thread waiting. */
async function measurePicks(page) {
  const cells = (await solution(page, 'inward', DIFFICULTIES.expert)).slice(0, -1).flat();
  const { x, y, width, height } = await page.locator('[data-board]').boundingBox();
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  for (const { row, col } of cells) {
    await page.mouse.click(x + ((row + 0.5) * width) / 10, y + ((17.5 - col) * height) / 18);
    await page.waitForTimeout(400);
  }
  const work = workForPresses(JSON.parse(await browser.stopTracing()).traceEvents);
  if ((await page.locator(TILES).count()) !== 2) throw new Error('Some presses missed their tiles.');
  const [script, total] = ['script', 'total'].map((part) => work.map((each) => each[part]));
  report('a pick on expert, inward, CPU slowed 4×: script, 95th percentile', percentile(script, 0.95), 'ms', {
    atMost: 16,
  });
  report('  with its frame, median', percentile(total, 0.5), 'ms');
  report('  with its frame, 95th percentile', percentile(total, 0.95), 'ms', { atMost: 16 });
}

async function timeHint() {
  const start = performance.now();
  document.querySelector('[data-action="hint"]').click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector('[data-hint]'));
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - start;
}

async function measureHints(page) {
  const times = [];
  while (times.length < 15) {
    times.push(await page.evaluate(timeHint));
    await takePairs(page, [
      await page.locator('[data-hint]').evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset }))),
    ]);
    await page.waitForTimeout(1000);
  }
  report('a hint there, from the press to its frame, slowest of 15', Math.max(...times), 'ms', {
    atMost: 100,
  });
}

export async function measure() {
  const server = await startCommand();
  const browser = await chromium.launch(launchOptions());
  try {
    await measureTransfer(browser, server.url);
    for (const measurePlay of [measurePicks, measureHints]) {
      const page = await openLastExpertLevel(browser, server.url);
      await measurePlay(page);
      await page.close();
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}
