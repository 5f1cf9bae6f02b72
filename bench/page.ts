import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/find-browser.js';
import { campaignAt } from '../tests/support/campaigns.ts';
import { startCommand } from '../tests/support/command.ts';
import { openLine } from '../tests/support/line.ts';
import { action, SIZES, solution, TILES, takePairs } from '../tests/support/page.ts';
import { percentile, report } from './report.ts';

const FRAME = { atMost: 16 };
/** How long a finger stays down, and how long the slide and burst after a pair are given. */
const [PRESS_MS, MOTION_MS] = [120, 520];

/** Counts at the socket, so that headers, workers and prefetches are all in the figure. */
async function measureTransfer(browser, url, way) {
  const line = await openLine(url);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(line.url);
  await action(page, way).click();
  await page.locator(TILES).first().click();
  await page.waitForTimeout(1500);
  await page.close();
  line.close();
  report(`transferred from a cold cache to a playable board, by ${way}`, line.bytes / 1000, 'KB', {
    atMost: 110,
  });
}

function lastExpertLevel() {
  const { record } = campaignAt(10, 'expert', 'bench', true);
  return JSON.stringify({ version: 1, savedAt: 1, record });
}

function newPhone(browser, deviceScaleFactor) {
  const phone = { viewport: SIZES.upright, deviceScaleFactor, hasTouch: true, isMobile: true };
  return browser.newPage({ ...phone, serviceWorkers: 'block' });
}

async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return { page, devtools };
}

/** The least that a page can do for a press: one square crosses a canvas. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
<body style="margin:0;touch-action:none"><canvas width="390" height="680"></canvas><script>
const pen = document.querySelector('canvas').getContext('2d');
let presses = 0;
onpointerdown = () => {
  const until = performance.now() + (presses++ % 2 ? 550 : 130);
  requestAnimationFrame(function draw() {
    const left = until - performance.now();
    pen.clearRect(0, 0, 390, 680);
    pen.fillRect(20, left, 36, 36);
    if (left > 0) requestAnimationFrame(draw);
  });
};
</script>`;

async function openOnSlowPhone(browser, url, save, density) {
  const page = await newPhone(browser, density);
  await page.addInitScript((text) => localStorage.setItem('lianliankan.save.bench', text), save);
  await page.goto(url);
  await action(page, 'continue').click();
  await page.locator(TILES).first().waitFor();
  await page.waitForTimeout(1000);
  await page.keyboard.press('Enter');
  await page.waitForTimeout(2500);
  return slowDown(page);
}

async function trace(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  return JSON.parse(await browser.stopTracing()).traceEvents.sort((one, other) => one.ts - other.ts);
}

/**
 * The main thread's CPU time in milliseconds. A pick is every task from its press to the end of the frame
 * that shows it. A later frame of the board's is every task since the frame before, whatever it was for.
 */
function workOf(events) {
  const isPress = ({ name, args }) => name === 'EventDispatch' && args.data.type === 'pointerdown';
  const main = events.find(isPress);
  const onMain = events.filter(({ pid, tid }) => pid === main.pid && tid === main.tid);
  const tasks = onMain.filter(({ name, dur }) => name === 'RunTask' && dur);
  const marks = onMain.filter((event) => isPress(event) || event.name === 'FireAnimationFrame');
  const [picks, frames] = [[], []];
  let [work, pressed] = [0, false];
  for (const { ts, dur, tdur = 0 } of tasks) {
    const inside = [];
    while (marks[0]?.ts <= ts + dur) inside.push(marks.shift());
    const isFrame = inside.some((mark) => !isPress(mark));
    if (inside.some(isPress)) [work, pressed] = [0, true];
    work += tdur / 1000;
    if (!isFrame) continue;
    (pressed ? picks : frames).push(work);
    [work, pressed] = [0, false];
  }
  return { picks, frames };
}

/** CPU time, not the clock: without a graphics card, the drawing threads keep the main thread waiting. */
async function measurePresses({ page, devtools }, points, targets?) {
  const events = await trace(page, async () => {
    for (const [index, { x, y }] of points.entries()) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      await page.waitForTimeout(PRESS_MS);
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.waitForTimeout(index % 2 ? MOTION_MS : PRESS_MS);
    }
  });
  const { picks, frames } = workOf(events);
  if (picks.length !== points.length) throw new Error('Some presses drew no frame.');
  report('  a pick with its frame, median', percentile(picks, 0.5), 'ms');
  report('  a pick with its frame, 95th percentile', percentile(picks, 0.95), 'ms', targets);
  report(`  each of the ${frames.length} frames that follow, median`, percentile(frames, 0.5), 'ms');
  report('  each frame that follows, 95th percentile', percentile(frames, 0.95), 'ms', targets);
}

async function measureBarePage(browser) {
  const page = await newPhone(browser, 1);
  await page.setContent(BARE_PAGE);
  await measurePresses(await slowDown(page), Array(80).fill({ x: 100, y: 100 }));
  await page.close();
}

async function measurePicks(phone, targets) {
  const { page } = phone;
  const cells = (await solution(page)).slice(0, -1).flat();
  const centres = await page.locator(TILES).evaluateAll((all) =>
    all.map((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      return { ...tile.dataset, x: x + width / 2, y: y + height / 2 };
    }),
  );
  const points = cells.map((cell) => centres.find(({ row, col }) => +row === cell.row && +col === cell.col));
  await measurePresses(phone, points, targets);
  if ((await page.locator(TILES).count()) !== 2) throw new Error('Some presses missed their tiles.');
}

/** With a tile selected and a hint showing, which is the most that a still board holds. */
async function measureIdle({ page }) {
  await action(page, 'hint').click();
  await page.locator('[data-hint]').first().tap();
  await page.waitForTimeout(1000);
  const events = await trace(page, () => page.waitForTimeout(3000));
  const frames = events.filter(({ name }) => name === 'FireAnimationFrame');
  report('  frames that the board draws in 3 s of standing still', frames.length, '', { atMost: 0 });
}

async function timeHint() {
  const start = performance.now();
  document.querySelector('[data-action="hint"]').click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector('[data-hint]'));
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - start;
}

async function measureHints({ page }) {
  const times = [];
  while (times.length < 15) {
    times.push(await page.evaluate(timeHint));
    await takePairs(page, [
      await page.locator('[data-hint]').evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset }))),
    ]);
    await page.waitForTimeout(1000);
  }
  report('  a hint, from the press to its frame, slowest of 15', Math.max(...times), 'ms', { atMost: 100 });
}

export async function measure() {
  const server = await startCommand();
  const browser = await chromium.launch(launchOptions());
  const save = lastExpertLevel();
  const onPhone = async (density, measurePlay, targets?) => {
    const phone = await openOnSlowPhone(browser, server.url, save, density);
    await measurePlay(phone, targets);
    await phone.page.close();
  };
  try {
    for (const way of ['play', 'start-expert']) await measureTransfer(browser, server.url, way);
    console.log('  a bare canvas with one moving square, CPU slowed 4×');
    await measureBarePage(browser);
    console.log('  expert’s last level at 390×844, CPU slowed 4×');
    await onPhone(1, measurePicks, FRAME);
    await onPhone(1, async (phone) => {
      await measureHints(phone);
      await measureIdle(phone);
    });
    console.log('  the same at three pixels a point');
    await onPhone(3, measurePicks);
  } finally {
    await browser.close();
    await server.stop();
  }
}
