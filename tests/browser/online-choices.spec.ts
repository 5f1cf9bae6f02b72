// Online, what the page says is true, and what the player chose is kept.
import { expect } from '../support/browser.ts';
import { startCommand } from '../support/command.ts';
import { openLine } from '../support/line.ts';
import { createRoom, startWith, takeAPair, test, tilesOfOpponent } from '../support/online-pages.ts';
import { action, press, stat, TILES } from '../support/page.ts';

/** Resolves to every notice that the page has shown since this call. */
async function recordNotices(page) {
  await page.evaluate(() => {
    window.said = '';
    new MutationObserver(() => {
      for (const notice of document.querySelectorAll('[role="status"]')) window.said += notice.textContent;
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
  });
  return () => page.evaluate(() => window.said);
}

async function matchOverLine(newPerson) {
  const host = await createRoom(newPerson);
  const line = await openLine(host.url());
  const guest = await newPerson(line.url + new URL(host.url()).hash);
  await startWith(host, guest);
  return { host, guest, line };
}

test('a name and then a picture are both saved, and the connection holds', async ({ newPerson }) => {
  const host = await createRoom(newPerson);
  const guest = await newPerson(host.url());
  await press(guest, 'profile');
  const said = await recordNotices(guest);
  await guest.locator('input[name="player"]').fill('小明');
  await guest.locator('.avatars button[aria-pressed="false"]').first().click();
  await expect(host.getByRole('main')).toContainText('小明');
  expect(await said()).toContain('Saved');
  expect(await said()).not.toContain('Connection lost');
});

test('offline the own clock is held, and Leave arrives when the line is back', async ({ newPerson }) => {
  const { host, guest, line } = await matchOverLine(newPerson);
  line.dead = true;
  await expect(guest.getByRole('status')).toContainText('Connection lost');
  await press(guest, 'menu');
  const held = await stat(guest, 'time');
  await guest.waitForTimeout(2000);
  expect(await stat(guest, 'time')).toBe(held);
  await press(guest, 'quit', 'confirm');
  line.dead = false;
  await expect(host.locator('[data-outcome="won"]')).toBeVisible({ timeout: 25_000 });
  await expect(host.locator('[data-outcome]')).not.toContainText('30 s');

  await press(host, 'to-room');
  await host.reload();
  await action(host, 'add-bot').waitFor();
  await expect(host.locator('[data-outcome]')).toHaveCount(0);
  line.close();
});

test('Back while offline keeps the pairs taken, and a reloaded hub leads back to them', async ({
  newPerson,
}) => {
  const { host, guest, line } = await matchOverLine(newPerson);
  line.dead = true;
  await takeAPair(guest);
  await guest.goBack();
  await expect(guest.locator(TILES)).toHaveCount(0);
  line.dead = false;
  await guest.reload();
  await press(guest, 'back-to-match');
  await expect(guest.locator(TILES)).toHaveCount(82);
  await expect(tilesOfOpponent(host, 1)).toHaveText('82');
  line.close();
});

test('a lone host who only watches keeps the room, and still watches after an hour and a reload', async ({
  newPerson,
}) => {
  const host = await createRoom(newPerson);
  await press(host, 'stand');
  await action(host, 'sit').waitFor();
  const later = Date.now() + 3_600_000;
  await host.clock.setSystemTime(later);
  const stay = () => host.evaluate(() => localStorage[`lianliankan.stay.${location.hash.split('/').at(-1)}`]);
  await expect.poll(async () => JSON.parse(await stay()).date).toBeGreaterThanOrEqual(later);
  await host.reload();
  await expect(action(host, 'sit')).toBeVisible();
});

test('the host’s notice and footer show as text, and a player can be reported', async ({ newPerson }) => {
  const own = await startCommand(['--notice', '<b>Back at nine</b>', '--footer', '京ICP备1号']);
  try {
    const host = await newPerson(own.url);
    for (const text of ['<b>Back at nine</b>', '京ICP备1号'])
      await expect(host.getByText(text)).toBeVisible();
    await press(host, 'online', 'public-rooms', 'create-public-room');
    await host.waitForURL(/#\/room\//);
    const guest = await newPerson(host.url());
    await press(host, 'chat');
    await press(guest, 'chat', 'say-hello');
    await press(host, 'report', 'report-name');
    await expect(host.getByRole('status')).toContainText('Reported');
  } finally {
    await own.stop();
  }
});
