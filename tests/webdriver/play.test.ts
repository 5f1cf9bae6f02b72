// Plays in real WebKit and in the oldest supported Firefox, by real clicks on the page's documented hooks.
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { By, until } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { boardFromRows, solve } from '../../src/engine/index.ts';
import { scratchFolder, startCommand } from '../support/command.ts';
import { TILES } from '../support/page.ts';
import { startFirefox, startWebKit } from '../support/webdriver.ts';

const browsers = {};
const server = await startCommand();

beforeAll(async () => {
  browsers.WebKit = await startWebKit();
  browsers.Firefox = await startFirefox();
});
afterAll(() => Promise.all([server, ...Object.values(browsers)].map((each) => each?.stop())));

const find = (driver, selector) => driver.wait(until.elementLocated(By.css(selector)), 30_000, selector);

/** Presses a button, and tries again while the button is disabled, redrawn or shielded from a second tap. */
const press = (driver, name) =>
  expect
    .poll(() => driver.findElement(By.css(`[data-action="${name}"]:enabled`)).click(), { message: name })
    .toBeNull();

async function readTiles(driver) {
  await find(driver, TILES);
  return driver.executeScript(
    `return [...document.querySelectorAll(arguments[0])].map((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      const shown = width >= 30 && x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight;
      return { ...tile.dataset, shown, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });`,
    TILES,
  );
}

/** Clears a board without gravity, or takes its first `pairs`. */
async function play(driver, pairs = Number.POSITIVE_INFINITY) {
  const tiles = await readTiles(driver);
  expect(tiles.filter(({ shown }) => !shown)).toEqual([]);
  const rows = [];
  for (const tile of tiles) {
    rows[tile.row] ??= [];
    rows[tile.row][tile.col] = tile;
  }
  const board = boardFromRows(rows.map((row) => row.map(({ kind }) => Number(kind))));
  // A press straight after a button's, at the same place, would be taken for the second half of a double tap.
  await driver.wait(async () => (await driver.findElements(By.css('.shield'))).length === 0);
  const actions = driver.actions({ async: true });
  for (const { row, col } of solve(board, 'none', { maxNodes: 2_000_000 }).moves.slice(0, pairs).flat()) {
    const { x, y } = rows[row][col];
    actions.move({ x, y, duration: 0 }).press().release().pause(40);
  }
  await actions.perform();
}

const outcome = async (driver) => (await find(driver, '[data-outcome]')).getAttribute('data-outcome');

test('the Firefox is the oldest that is supported', async () => {
  expect((await browsers.Firefox.driver.getCapabilities()).getBrowserVersion()).toMatch(/^115\./);
});

describe.each([
  ['WebKit', 'Firefox'],
  ['Firefox', 'WebKit'],
])('%s', (name, otherName) => {
  test(`clears a level, and its challenge link is played in ${otherName}`, async () => {
    const [{ driver }, { driver: friend }] = [browsers[name], browsers[otherName]];
    await driver.get(server.url);
    await press(driver, 'start-easy');
    await play(driver);
    for (const step of ['look-back', 'challenge']) await press(driver, step);
    const link = await (await find(driver, 'dialog textarea')).getAttribute('value');
    await driver.navigate().back();
    await press(driver, 'next-level');
    await find(driver, '[data-stat="level"][data-value="1"]');

    await friend.get(link);
    await press(friend, 'start-challenge');
    await play(friend);
    expect(await outcome(friend)).toMatch(/won|lost/);
  });

  test(`plays and saves in the one file, and its challenge's code is played in ${otherName}`, async () => {
    const [{ driver }, { driver: friend }] = [browsers[name], browsers[otherName]];
    const stick = scratchFolder();
    onTestFinished(() => rmSync(stick, { recursive: true }));
    const file = pathToFileURL(join(stick, '连连看 (1).html'));
    copyFileSync('dist/lianliankan.html', file);
    await driver.get(file.href);
    for (const step of ['start-easy', 'hint']) await press(driver, step);
    await find(driver, '[data-hint]');
    await play(driver);
    for (const step of ['look-back', 'coach']) await press(driver, step);
    await find(driver, '.chart i');
    await driver.navigate().back();
    await press(driver, 'challenge');
    const code = await (await find(driver, 'dialog textarea')).getAttribute('value');
    await driver.navigate().back();
    await press(driver, 'next-level');
    await find(driver, '[data-stat="level"][data-value="1"]');
    await driver.get('about:blank');
    await driver.get(file.href);
    await press(driver, 'continue');
    await find(driver, '[data-stat="level"][data-value="1"]');

    await friend.get(file.href);
    for (const step of ['settings', 'files']) await press(friend, step);
    await friend.executeScript(
      `arguments[0].value = arguments[1];
      arguments[0].dispatchEvent(new Event('input'));`,
      await find(friend, 'input[name="code"]'),
      code,
    );
    for (const step of ['open-code', 'start-challenge']) await press(friend, step);
    expect(await readTiles(friend)).toHaveLength(84);
  });

  test(`wins an online match against ${otherName}`, async () => {
    const [{ driver }, { driver: guest }] = [browsers[name], browsers[otherName]];
    await driver.get(server.url);
    for (const step of ['online', 'create-room']) await press(driver, step);
    await find(driver, '[data-action="add-bot"]');
    await guest.get(await driver.getCurrentUrl());
    await press(guest, 'ready');
    await press(driver, 'start-match');
    for (const each of [driver, guest]) await find(each, '[data-action="hint"]:enabled');
    await play(guest, 1);
    await play(driver);
    expect([await outcome(driver), await outcome(guest)]).toEqual(['won', 'lost']);
  });
});
