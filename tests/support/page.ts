// Reads and plays the page through its documented hooks alone.
import { boardFromRows, listMoves, solve } from '../../src/engine/index.ts';

export const SIZES = {
  desktop: { width: 1280, height: 800 },
  upright: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
};

export const TILES = '[data-board] button[data-kind]';

export const action = (page, name) => page.locator(`[data-action="${name}"]`).last();
export const tileAt = (page, { row, col }) => page.locator(`${TILES}[data-row="${row}"][data-col="${col}"]`);
export const stat = async (page, name) =>
  Number(await page.locator(`[data-stat="${name}"]`).getAttribute('data-value'));

export async function readRows(page, { rows, cols } = { rows: 7, cols: 12 }) {
  await page.locator(TILES).first().waitFor();
  const tiles = await page.locator(TILES).evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset })));
  const grid = Array.from({ length: rows }, () => new Array(cols).fill(0));
  for (const { row, col, kind } of tiles) grid[row][col] = Number(kind);
  return grid;
}

export async function openMoves(page, size?) {
  return listMoves(boardFromRows(await readRows(page, size)));
}

export async function solution(page, gravity = 'none', size?) {
  const result = solve(boardFromRows(await readRows(page, size)), gravity, { maxNodes: 2_000_000 });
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

export async function clearBoard(page, gravity = 'none', size?) {
  await takePairs(page, await solution(page, gravity, size));
}
