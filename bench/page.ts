import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../scripts/find-browser.js';
import { campaignAt } from '../tests/support/campaigns.ts';
import { startCommand } from '../tests/support/command.ts';
import { openLine } from '../tests/support/line.ts';
import { action, SIZES, solution, TILES, takePairs } from '../tests/support/page.ts';
import { percentile, report } from './report.ts';

/** The most that the game may cost at the 95th percentile, as a multiple of the bare page in the same run. */
const TARGETS = { picks: 2, frames: 2.5 };
/** The most that a whole pair may cost, as a multiple of what it costs release f998d95 in the same run. */
const PAIR_TARGET = 0.5;
const [BARE_PAIRS, GAME_PAIRS] = [40, 60];
const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
/** How long something moves after the first pick of a pair, and after the second. */
const ANIMATION_MS = [130, 550];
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

async function slowDown(page, rate) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  return { page, devtools };
}

/** The least that a page can do for a press: one square crosses a canvas. */
const barePage = (density) => `<meta name="viewport" content="width=device-width">
<body style="margin:0;touch-action:none">
<canvas width="${390 * density}" height="${680 * density}" style="width:390px"></canvas><script>
const pen = document.querySelector('canvas').getContext('2d');
pen.scale(${density}, ${density});
let presses = 0;
onpointerdown = () => {
  const until = performance.now() + [${ANIMATION_MS}][presses++ % 2];
  requestAnimationFrame(function draw() {
    const left = until - performance.now();
    pen.clearRect(0, 0, 390, 680);
    pen.fillRect(20, left, 36, 36);
    if (left > 0) requestAnimationFrame(draw);
  });
};
</script>`;

async function openGame(browser, url, density, slowdown) {
  const page = await newPhone(browser, density);
  await page.addInitScript((text) => localStorage.setItem('lianliankan.save.bench', text), lastExpertLevel());
  await page.goto(url);
  await action(page, 'continue').click();
  await page.locator(TILES).first().waitFor();
  await page.waitForTimeout(1000);
  await page.keyboard.press('Enter');
  await page.waitForTimeout(2500);
  return slowDown(page, slowdown);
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
 * The main thread's CPU time in milliseconds. The clock would mislead, because without a graphics card the
 * drawing threads keep the main thread waiting.
 *
 * A pick is every task from its press to the end of the frame that shows it. Each sixtieth of a second after
 * that, for as long as the animation lasts, is a frame, and has every task that starts in it, whatever it is for.
 * `drawn` has only the frames that the page's script asked for, each with every task since the one before.
 */
function workOf(events) {
  const isPress = ({ name, args }) => name === 'EventDispatch' && args.data.type === 'pointerdown';
  const main = events.find(isPress);
  const onMain = events.filter(({ pid, tid }) => pid === main.pid && tid === main.tid);
  const tasks = onMain.filter(({ name, dur }) => name === 'RunTask' && dur);
  const marks = onMain.filter((event) => isPress(event) || event.name === 'FireAnimationFrame');
  const [picks, drawn, animations] = [[], [], []];
  let [work, total, pressed] = [0, 0, false];
  for (const { ts, dur, tdur = 0 } of tasks) {
    const inside = [];
    while (marks[0]?.ts <= ts + dur) inside.push(marks.shift());
    if (inside.some(isPress)) [work, pressed] = [0, true];
    work += tdur / 1000;
    total += tdur / 1000;
    const { start, frames = [] } = animations.at(-1) ?? {};
    const frame = Math.max(0, Math.floor((ts - start) / 1000 / FRAME_MS));
    if (!pressed && frame < frames.length) frames[frame] += tdur / 1000;
    if (inside.every(isPress)) continue;
    if (pressed) {
      const count = Math.floor(ANIMATION_MS[picks.length % 2] / FRAME_MS);
      // Frames are counted from halfway to the next one, so that none falls on a boundary.
      animations.push({ start: ts + 500 * FRAME_MS, frames: Array(count).fill(0) });
    }
    (pressed ? picks : drawn).push(work);
    [work, pressed] = [0, false];
  }
  return { picks, drawn, total, frames: animations.flatMap(({ frames }) => frames) };
}

async function measurePresses({ page, devtools }, points) {
  const events = await trace(page, async () => {
    for (const [index, { x, y }] of points.entries()) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      await page.waitForTimeout(PRESS_MS);
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.waitForTimeout(index % 2 ? MOTION_MS : PRESS_MS);
    }
  });
  const work = workOf(events);
  if (work.picks.length !== points.length) throw new Error('Some presses drew no frame.');
  return { ...work, pair: work.total / (points.length / 2) };
}

async function measureBarePage(browser, density, slowdown, pairs) {
  const page = await newPhone(browser, density);
  await page.setContent(barePage(density));
  const work = await measurePresses(
    await slowDown(page, slowdown),
    Array(2 * pairs).fill({ x: 100, y: 100 }),
  );
  await page.close();
  return work;
}

async function measureGame(phone, pairs) {
  const { page } = phone;
  const cells = (await solution(page)).slice(0, pairs).flat();
  const centres = await page.locator(TILES).evaluateAll((all) =>
    all.map((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      return { ...tile.dataset, x: x + width / 2, y: y + height / 2 };
    }),
  );
  const points = cells.map((cell) => centres.find(({ row, col }) => +row === cell.row && +col === cell.col));
  const work = await measurePresses(phone, points);
  if ((await page.locator(TILES).count()) !== centres.length - points.length)
    throw new Error('Some presses missed their tiles.');
  await page.close();
  return work;
}

async function measurePicks(browser, url, density) {
  console.log(`  expert’s last level at 390×844 and ${density}× density, CPU slowed ${SLOWDOWN}×`);
  const bare = await measureBarePage(browser, density, SLOWDOWN, BARE_PAIRS);
  const game = await measureGame(await openGame(browser, url, density, SLOWDOWN), GAME_PAIRS);
  for (const [part, name] of Object.entries({
    picks: 'a pick with its frame',
    frames: 'each frame that follows',
  })) {
    const [ours, least] = [game, bare].map((work) => percentile(work[part], 0.95));
    report(`  ${name}, median`, percentile(game[part], 0.5), 'ms');
    report('    95th percentile', ours, 'ms');
    report('    that of the bare page', least, 'ms');
    report('    against the bare page', ours / least, '×', { atMost: TARGETS[part] });
  }
  report('  of those, the frames that script draws for each pair', game.drawn.length / GAME_PAIRS, '');
  report('    their 95th percentile', percentile(game.drawn, 0.95), 'ms');
  report('    that of the bare page', percentile(bare.drawn, 0.95), 'ms');
}

/** `earlier` is the folder of another build of the page, which plays the same pairs. */
async function measurePair(browser, url, { earlier }) {
  console.log('  the same level at 2× density, not slowed');
  const costAt = async (address) =>
    (await measureGame(await openGame(browser, address, 2, 1), GAME_PAIRS / 2)).pair;
  const ours = await costAt(url);
  report('  all the work for a pair and its animation', ours, 'ms');
  if (!earlier)
    return console.log('      To compare it, name the dist/web of release f998d95 with --earlier.');
  const site = await preview({
    configFile: false,
    build: { outDir: earlier },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const theirs = await costAt(site.resolvedUrls.local[0]).finally(() => site.close());
  report('    that of the earlier build', theirs, 'ms');
  report('    against the earlier build', ours / theirs, '×', { atMost: PAIR_TARGET });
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

function withPage(measurePart) {
  return async (options) => {
    const server = await startCommand();
    const browser = await chromium.launch(launchOptions());
    try {
      await measurePart(browser, server.url, options);
    } finally {
      await browser.close();
      await server.stop();
    }
  };
}

export const PARTS = {
  bytes: withPage(async (browser, url) => {
    for (const way of ['play', 'start-expert']) await measureTransfer(browser, url, way);
  }),
  picks: withPage((browser, url) => measurePicks(browser, url, 1)),
  dense: withPage((browser, url) => measurePicks(browser, url, 3)),
  pair: withPage(measurePair),
  hints: withPage(async (browser, url) => {
    const phone = await openGame(browser, url, 1, SLOWDOWN);
    await measureHints(phone);
    await measureIdle(phone);
  }),
};

export async function measure(options) {
  for (const measurePart of Object.values(PARTS)) await measurePart(options);
}
