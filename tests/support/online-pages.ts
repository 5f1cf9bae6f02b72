import { boardFromRows, listMoves } from '../../src/engine/index.ts';
import { test as base, expect } from './browser.ts';
import { action, readRows, SIZES, TILES, takePairs } from './page.ts';

/** The server refuses pairs that come much faster than this. */
const PAIR_GAP_MS = 100;

/** Adds `newPerson`, which opens a page in a browser of its own, and so with an identity of its own. */
export const test = base.extend({
  newPerson: async ({ browser, baseURL }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (path, options = {}) => {
      const context = await browser.newContext({
        baseURL,
        reducedMotion: 'reduce',
        viewport: SIZES.upright,
        ...options,
      });
      contexts.push(context.on('weberror', (event) => errors.push(event.error().stack)));
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export async function createRoom(newPerson, names = ['create-room']) {
  const host = await newPerson('/#/online');
  for (const name of names) await action(host, name).click();
  await host.waitForURL(/#\/room\/\w{6}$/);
  return host;
}

/** Takes the open pair of the kind that `prefer` rates highest. It reads the board anew, as attacks change it. */
export async function takeAPair(page, prefer = (kind) => kind) {
  const rows = await readRows(page);
  const rank = ([{ row, col }]) => prefer(rows[row][col]);
  await takePairs(
    page,
    listMoves(boardFromRows(rows))
      .sort((one, other) => rank(other) - rank(one))
      .slice(0, 1),
    PAIR_GAP_MS,
  );
}

/** Runs in the page. It passes over a pair whose tiles have changed since the board was read. */
async function takeWhatIsStillThere([pairs, tiles, gapMs]) {
  for (const { kind, cells } of pairs) {
    const buttons = cells.map(({ row, col }) =>
      document.querySelector(`${tiles}[data-row="${row}"][data-col="${col}"][data-kind="${kind}"]`),
    );
    if (buttons.includes(null)) continue;
    for (const button of buttons) button.click();
    await new Promise((done) => setTimeout(done, gapMs));
  }
}

/** Takes every open pair, and only then reads the board again, since reading is the slow part. */
export async function playToTheEnd(page, hasEnded = () => page.locator('[data-outcome]').count()) {
  while (!(await hasEnded())) {
    if ((await page.locator(TILES).count()) === 0) {
      // The result is on its way, and asking for it without a pause would take the processor from it.
      await page.waitForTimeout(PAIR_GAP_MS);
      continue;
    }
    const rows = await readRows(page);
    const pairs = listMoves(boardFromRows(rows)).map((cells) => ({
      kind: rows[cells[0].row][cells[0].col],
      cells,
    }));
    await page.evaluate(takeWhatIsStillThere, [pairs, TILES, PAIR_GAP_MS]);
  }
}

export const tilesOfOpponent = (page, seat) => page.locator(`[data-rival="${seat}"] b`);

export async function startWith(host, ...guests) {
  for (const guest of guests) await action(guest, 'ready').click();
  await action(host, 'start-match').click();
  for (const page of [host, ...guests]) await page.locator(TILES).first().waitFor();
}
