// Shared boards, head starts and a class, and what the match screen promises.
import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, expectOnScreen } from '../support/browser.ts';
import { post } from '../support/guests.ts';
import { openLine } from '../support/line.ts';
import { createRoom, playToTheEnd, startWith, takeAPair, test } from '../support/online-pages.ts';
import { action, openMoves, press, SIZES, TILES, takePairs, tileAt } from '../support/page.ts';

async function chooseSize(host, name) {
  await press(host, 'more-options');
  await host.getByRole('button', { name }).click();
}

test('in a grab, a selection shows to the other, who is told why a pair was not theirs', async ({
  newPerson,
}) => {
  const host = await createRoom(newPerson);
  const line = await openLine(host.url());
  const guest = await newPerson(line.url + new URL(host.url()).hash);
  await press(host, 'mode-grab');
  await chooseSize(host, '4×4');
  await startWith(host, guest);
  const [move] = await openMoves(host);
  await tileAt(host, move[0]).click();
  await expect(tileAt(guest, move[0])).toHaveCSS('color', 'rgb(31, 108, 189)');

  line.deaf = true;
  await takePairs(guest, [move]);
  await expect(guest.locator(TILES)).toHaveCount(14);
  await tileAt(host, move[1]).click();
  await expect(guest.getByRole('status')).toContainText('got there first');
  line.deaf = false;
  await playToTheEnd(host);
  await expect(host.locator('[data-outcome="won"] .podium .mine')).toContainText('8 pairs');
  await expect(guest.locator('[data-outcome="lost"]')).toContainText('You came 2nd of 2');
  line.close();
});

test('a one-sided race offers a head start, and the link goes to the share sheet', async ({ newPerson }) => {
  const host = await createRoom(newPerson);
  await host.evaluate(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  const guest = await newPerson(host.url());
  await chooseSize(host, '4×4');
  await press(host, 'share');
  expect(await host.evaluate(() => window.shared)).toBe(host.url());
  await startWith(host, guest);
  await playToTheEnd(host);
  await press(host, 'give-head-start', 'rematch');
  await press(guest, 'rematch');
  await expect(guest.locator(TILES)).toHaveCount(8);
  await expect(host.locator(TILES)).toHaveCount(16);
});

test('a tap on a teammate keeps the target, and a notice covers no rival, figure or tile', async ({
  newPerson,
  server,
}) => {
  const line = await openLine(server.url);
  const host = await newPerson(`${line.url}#/online`);
  await press(host, 'create-items');
  await expect(host.locator('input[name="items"]')).toBeChecked();
  await press(host, 'add-bot', 'add-bot', 'add-bot', 'more-options');
  await host.getByRole('button', { name: 'Two' }).click();
  await startWith(host);
  // Seats 1 and 3 are the other team.
  for (const seat of [3, 2]) await host.locator(`[data-rival="${seat}"]`).click();
  await expect(host.locator('[data-rival][aria-pressed="true"]')).toHaveAttribute('data-rival', '3');
  // The tip on a first game is a notice, and then the lost line is one that stays.
  line.dead = true;
  const covered = () =>
    host.evaluate(() => {
      const boxesOf = (selector) =>
        [...document.querySelectorAll(selector)]
          .map((each) => each.getBoundingClientRect())
          .filter(({ width }) => width);
      const [notice] = boxesOf('.notice');
      const overlaps = ({ left, top, right, bottom }) =>
        left < notice.right && notice.left < right && top < notice.bottom && notice.top < bottom;
      return notice && boxesOf('[data-rival], [data-stat], [data-kind]').filter(overlaps).length;
    });
  for (const viewport of Object.values(SIZES)) {
    await host.setViewportSize(viewport);
    await expect.poll(covered).toBe(0);
  }
  line.close();
});

test('a class plays a deck over plain HTTP, and its host downloads the results after a reload', async ({
  playwright,
  launchOptions,
  server,
}) => {
  const args = [
    ...launchOptions.args,
    '--no-proxy-server',
    '--host-resolver-rules=MAP school.test 127.0.0.1',
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const open = async (url, viewport) => {
    const page = await (await browser.newContext({ viewport, reducedMotion: 'reduce' })).newPage();
    await page.goto(url);
    return page;
  };
  const host = await open(server.url.replace('127.0.0.1', 'school.test'), SIZES.desktop);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  const cards = ['one', 'two', 'three', 'four'].map((back, index) => ({ front: `${index + 1}`, back }));
  await host.evaluate((deck) => localStorage.setItem('lianliankan.deck.a', JSON.stringify(deck)), {
    version: 1,
    name: 'Numbers',
    cards,
  });
  await press(host, 'online', 'create-class', 'choose-deck', 'own-deck');
  const pupil = await open(host.url(), SIZES.upright);
  await pupil.locator('input[name="player"]').fill('=小明');
  await pupil.keyboard.press('Enter');
  await expect(action(host, 'pupil')).toHaveText('=小明');
  const { token } = await pupil.evaluate(() => JSON.parse(localStorage['lianliankan.identity']));
  const { player } = await post(server.url, 'profile', {}, { authorization: `Bearer ${token}` });
  expect(player.name).toMatch(/^\w+ \w+$/);
  await expectAccessible(host);
  await press(host, 'start-match');

  await takeAPair(pupil);
  const first = pupil.locator(TILES).first();
  await first.click();
  await pupil
    .locator(`${TILES}:not([data-kind="${await first.getAttribute('data-kind')}"])`)
    .first()
    .click();
  await pupil.reload();
  await expect(action(host, 'pupil')).toContainText('1/4');
  // The round is kept already, in case the teacher closes the page before it ends.
  expect(await host.evaluate(() => Object.keys(localStorage).join())).toContain('class-result.');
  const late = await open(host.url(), SIZES.sideways);
  await expectOnScreen(late, `${TILES}, input[name="player"]`);
  await late.locator('input[name="player"]').fill('Late');
  await late.keyboard.press('Enter');
  await expect(action(host, 'pupil').filter({ hasText: 'Late' })).toBeVisible();
  await expect(late.locator('input[name="player"]')).toHaveCount(0);
  await playToTheEnd(late, () => late.getByText('You finished 1st').count());
  await press(host, 'end-match', 'confirm');
  await expect(pupil.locator('[data-outcome="lost"]')).toContainText('You came 2nd of 2');
  await expect(late.locator('[data-outcome="won"]')).toBeVisible();

  await press(host, 'back', 'back-to-class');
  await host.reload();
  await expect(host.locator('.most-missed li')).toHaveCount(2);
  await expectAccessible(host);
  const [download] = await Promise.all([host.waitForEvent('download'), press(host, 'download-results')]);
  const lines = (await readFile(await download.path(), 'utf8')).split('\r\n');
  expect(lines[0]).toMatch(/^\ufeffName,Place,Time \(s\),Pairs,Misses,1 → one,/);
  expect(lines[2]).toMatch(/^"'=小明",2,,1,1,/);

  await press(host, 'rematch', 'start-match', 'end-match', 'confirm', 'back', 'class-results');
  await expect(host.locator('[data-class-result]')).toHaveCount(2);
  await host.locator('[data-class-result] summary').last().click();
  await expect(host.locator('[data-class-result] tr')).toHaveText([/Late/, /=小明/]);
  await browser.close();
});
