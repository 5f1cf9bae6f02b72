// Reads and plays the page through its documented hooks alone.

import { boardFromRows, listMoves, solve } from '../../src/engine/index.ts';
import { TERRAIN, TERRAIN_MARKS } from '../../src/engine/terrain-table.ts';

export const SIZES = {
  desktop: { width: 1280, height: 800 },
  upright: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
};

export const TILES = '[data-board] button[data-kind]';

export const action = (page, name) => page.locator(`[data-action="${name}"]`).last();

/** The shield against stray taps is timed by an animation. Ending it now saves Playwright's wait of up to a second. */
function endShield() {
  for (const timer of document.head.getAnimations()) timer.finish();
}

export async function press(page, ...names) {
  for (const name of names) {
    await page.evaluate(endShield);
    await action(page, name).click();
  }
}

/** Goes to the first screen by the browser's Back, which costs far less than loading the page again. */
export async function backToFirstScreen(page) {
  while ((await page.evaluate(() => history.state.depth)) > 0) await page.goBack();
}

/** The button of the first screen that leads to each of those that are not on it. */
const DOORS = {
  'more-games': ['daily', 'sprint', 'free-play', 'rivals', 'progress', 'how-to-play'],
  settings: ['about', 'files', 'language-en', 'language-zh'],
};

/** Presses `name` from the first screen, through the door that it lies behind, and then each of `rest`. */
export function pressFromHome(page, name, ...rest) {
  return press(page, ...Object.keys(DOORS).filter((door) => DOORS[door].includes(name)), name, ...rest);
}

export const tileAt = (page, { row, col }) => page.locator(`${TILES}[data-row="${row}"][data-col="${col}"]`);
export const stat = async (page, name) =>
  Number(await page.locator(`[data-stat="${name}"]`).getAttribute('data-value'));

async function readBoard(page) {
  await page.locator(TILES).first().waitFor();
  // Playwright passes one string out of the page much faster than hundreds of small objects.
  const json = await page.locator('[data-board]').evaluate((board) =>
    JSON.stringify({
      ...board.dataset,
      cells: [...board.querySelectorAll('[data-kind], [data-terrain]')].map(({ dataset }) => ({
        ...dataset,
      })),
    }),
  );
  const { rows, cols, gravity, cells } = JSON.parse(json);
  const gridOf = (empty) => Array.from({ length: Number(rows) }, () => new Array(Number(cols)).fill(empty));
  const [kinds, marks] = [gridOf(0), gridOf('.')];
  for (const { row, col, kind, terrain } of cells) {
    if (kind) kinds[row][col] = Number(kind);
    if (terrain) marks[row][col] = TERRAIN_MARKS.find((mark) => TERRAIN[mark].name === terrain);
  }
  const board = boardFromRows(
    kinds,
    marks.map((row) => row.join('')),
  );
  return { kinds, board, gravity: gravity.split(' ') };
}

export async function readRows(page) {
  return (await readBoard(page)).kinds;
}

export async function openMoves(page) {
  return listMoves((await readBoard(page)).board);
}

export async function solution(page) {
  const { board, gravity } = await readBoard(page);
  const result = solve(board, gravity, { maxNodes: 2_000_000 });
  if (result.status !== 'solved') throw new Error(`The board is ${result.status}.`);
  return result.moves;
}

/** Takes pairs with the plain clicks that assistive technology sends, `gapMs` apart. */
export function takePairs(page, moves, gapMs = 0) {
  return page.evaluate(
    async ([moves, gapMs, tiles]) => {
      for (const move of moves) {
        for (const { row, col } of move)
          document.querySelector(`${tiles}[data-row="${row}"][data-col="${col}"]`).click();
        await new Promise((done) =>
          gapMs ? setTimeout(done, gapMs) : queueMicrotask(() => queueMicrotask(done)),
        );
      }
    },
    [moves, gapMs, TILES],
  );
}

export async function clearBoard(page) {
  await takePairs(page, await solution(page));
}
