import { expect, expectAccessible, expectOnScreen } from '../support/browser.ts';
import { startCommand } from '../support/command.ts';
import { openLine } from '../support/line.ts';
import {
  createRoom,
  playToTheEnd,
  startWith,
  takeAPair,
  test,
  tilesOfOpponent,
} from '../support/online-pages.ts';
import { action, clearBoard, readRows, SIZES, TILES } from '../support/page.ts';

test('two people go from a link to a rematch, one reloading in mid-match', async ({ newPerson }) => {
  const host = await createRoom(newPerson);
  const guest = await newPerson(host.url(), { locale: 'zh-CN' });
  await startWith(host, guest);
  expect(await readRows(guest)).toEqual(await readRows(host));
  for (let pair = 0; pair < 3; pair++) await takeAPair(guest);
  const before = await readRows(guest);
  await guest.reload();
  expect(await readRows(guest)).toEqual(before);
  await expect(tilesOfOpponent(host, 1)).toHaveText('78');

  await playToTheEnd(host);
  await expect(host.locator('[data-outcome="won"]')).toBeVisible();
  await action(guest, 'look-back').click();
  await expect(guest.locator('[data-outcome="lost"]')).toContainText('1 胜');
  for (const page of [host, guest]) await action(page, 'rematch').click();
  for (const page of [host, guest]) await expect(page.locator(TILES)).toHaveCount(84);
});

test('a pick shows while the line is dead, the page says so, and the move arrives afterwards', async ({
  newPerson,
}) => {
  const host = await createRoom(newPerson);
  const line = await openLine(host.url());
  const guest = await newPerson(line.url + new URL(host.url()).hash);
  await startWith(host, guest);
  line.dead = true;
  await takeAPair(guest);
  await expect(guest.locator(TILES)).toHaveCount(82);
  await expect(guest.getByRole('status')).toContainText('Connection lost');
  await expect(tilesOfOpponent(host, 1)).toHaveText('84');
  line.dead = false;
  await expect(tilesOfOpponent(host, 1)).toHaveText('82');
  await expect(guest.getByRole('status')).not.toContainText('Connection lost');
  line.close();
});

test('open pages come back to their boards after the server is killed', async ({ newPerson }) => {
  const first = await startCommand();
  const host = await newPerson(`${first.url}#/online`);
  for (const name of ['create-room', 'add-bot']) await action(host, name).click();
  await startWith(host);
  await takeAPair(host);
  const before = await readRows(host);
  await first.kill('SIGKILL');
  await expect(host.getByRole('status')).toContainText('Connection lost');
  const second = await first.restart();
  try {
    await expect(host.locator('.sign strong')).toBeVisible();
    expect(await readRows(host)).toEqual(before);
    await playToTheEnd(host);
    await expect(host.locator('[data-outcome="won"]')).toBeVisible();
  } finally {
    await second.stop();
  }
});

test('four players in two teams play a shaped map with items, on phones', async ({ newPerson }) => {
  const host = await createRoom(newPerson);
  const guest = await newPerson(host.url(), { viewport: SIZES.sideways });
  await action(guest, 'ready').waitFor();
  for (const name of ['add-bot', 'add-bot', 'more-options', 'choose-shape', 'shape-butterfly'])
    await action(host, name).click();
  for (const swap of await host.locator('[data-action="choose-rival"]').all()) {
    await swap.click();
    await action(host, 'rival-turtle').click();
  }
  await expect(guest.locator('.seats')).toContainText('Pebble 2');
  await host.getByRole('button', { name: 'Two' }).click();
  await host.locator('input[name="items"]').check();
  await expectAccessible(host);
  await startWith(host, guest);
  for (const page of [host, guest]) await expectOnScreen(page, `${TILES}, [data-action], [data-rival]`);
  expect((await host.locator(TILES).first().boundingBox()).width).toBeGreaterThanOrEqual(34);

  // Kind 108 is the fog. Other items are spent as they come, to keep a hand free for it.
  await host.locator('[data-rival="1"]').click();
  while ((await host.locator('[data-item="fog"]').count()) === 0) {
    if ((await host.locator('[data-item]').count()) === 3) await host.keyboard.press('1');
    await takeAPair(host, (kind) => (kind === 108 ? 1 : kind > 100 ? -1 : 0));
    if ((await host.locator(TILES).count()) % 10 === 0) await takeAPair(guest, (kind) => -kind);
  }
  // Watched from inside the page, frame by frame, since the warning and the fog are over in seconds.
  const seen = guest.evaluate(async () => {
    const appearing = async (find) => {
      while (!find()) await new Promise(requestAnimationFrame);
      return find();
    };
    await appearing(() => document.querySelector('.threats').textContent.includes('Fog from'));
    const hidden = await appearing(() => document.querySelector('[data-look="back"]'));
    hidden.focus();
    await appearing(() => hidden.dataset.look !== 'back');
    return { stillFoggy: document.querySelector('[data-look="back"]') !== null };
  });
  await host.locator('[data-item="fog"]').click();
  expect(await seen).toEqual({ stillFoggy: true });

  await playToTheEnd(host);
  await expect(host.locator('[data-outcome="won"]')).toContainText('Team Red wins');
  await expect(guest.locator('[data-outcome="lost"]')).toBeVisible();
  await expectAccessible(host);
});

test('a wrong code is explained, and a match under way can be watched, board by board', async ({
  newPerson,
}) => {
  const host = await createRoom(newPerson);
  await action(host, 'add-bot').click();
  await startWith(host);
  await takeAPair(host);
  const late = await newPerson('/#/room/BBBBBB');
  await expect(late.getByRole('alert')).toContainText('no room with that code');
  await late.locator('input[name="code"]').fill(` ${host.url().toLowerCase()} `);
  await action(late, 'join-room').click();
  await action(late, 'watch').click();
  await expect(late.locator('.tile')).toHaveCount(82);
  await late.locator('[data-rival="1"]').click();
  await expect(late.locator('.hud')).toContainText('Pip');
  await expect(late.locator('[data-board]')).toHaveCount(0);
  await expectAccessible(late);
});

test('chat stays text, can be muted, and has only phrases in a public room', async ({ newPerson }) => {
  const host = await createRoom(newPerson);
  const guest = await newPerson(host.url());
  for (const page of [host, guest]) await action(page, 'chat').click();
  await guest.locator('input[name="message"]').fill('<img src=x> 你好');
  await action(guest, 'send').click();
  await expect(host.getByRole('log')).toContainText('<img src=x> 你好');
  await expectAccessible(host);
  await action(host, 'mute').click();
  await expect(host.getByRole('log')).toHaveText('');

  const open = await createRoom(newPerson, ['public-rooms', 'create-public-room']);
  await action(open, 'chat').click();
  await expect(action(open, 'say-hello')).toBeVisible();
  await expect(open.locator('input[name="message"]')).toHaveCount(0);
});

test('a quick match shows its rating change; the identity moves to another device, and is deleted', async ({
  newPerson,
}) => {
  const [ann, bo] = [await newPerson('/#/online'), await newPerson('/#/online')];
  await action(ann, 'quick-match').waitFor();
  await expectAccessible(ann);
  for (const page of [ann, bo]) await action(page, 'quick-match').click();
  await bo.locator(TILES).first().waitFor();
  const dealt = await bo.locator(TILES).count();
  await bo.goBack();
  for (const name of ['back-to-match', 'menu', 'quit', 'confirm']) await action(bo, name).click();
  await expect(ann.locator('[data-outcome="won"] [data-stat="rating"]')).toContainText(/\+\d+/);
  for (const name of ['to-room', 'back', 'profile', 'recovery']) await action(ann, name).click();
  const code = await ann.getByLabel('Your recovery code').inputValue();

  for (const name of ['profile', 'recovery']) await action(bo, name).click();
  await bo.locator('input[name="recovery"]').fill(code.toLowerCase().replaceAll('-', ' '));
  await action(bo, 'use-recovery').click();
  await expect(action(bo, 'open-replay')).toContainText('Won');
  await expectAccessible(bo);
  await action(bo, 'open-replay').click();
  await expect(bo.locator('.viewer .tile')).toHaveCount(dealt);
  for (const name of ['close', 'recovery', 'delete-profile', 'confirm']) await action(bo, name).click();
  await expect(bo.getByRole('dialog')).toHaveCount(1);
  await expect(bo.getByRole('dialog')).toContainText('Your matches will be listed here');
});

test('alone in a quick match, a bot is offered', async ({ newPerson }) => {
  const own = await startCommand();
  try {
    const page = await newPerson(`${own.url}#/online`);
    for (const name of ['quick-match', 'add-bot']) await action(page, name).click();
    await expect(page.locator('[data-rival]')).toContainText('Pip');
  } finally {
    await own.stop();
  }
});

test('it plays over plain HTTP at a network address', async ({ playwright, launchOptions, server }) => {
  const args = [
    ...launchOptions.args,
    '--no-proxy-server',
    '--host-resolver-rules=MAP family.test 127.0.0.1',
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage({ serviceWorkers: 'allow' });
  await page.goto(server.url.replace('127.0.0.1', 'family.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  for (const name of ['online', 'create-room', 'copy']) await action(page, name).click();
  await expect(page.getByRole('status')).toContainText('Copied');
  await action(page, 'add-bot').click();
  await startWith(page);
  await browser.close();
});

test('a page too old for the server is told to reload', async ({ page }) => {
  await page.route('**/api/*', (route) =>
    route.continue({ headers: { ...route.request().headers(), 'lianliankan-protocol': '0' } }),
  );
  await page.goto('/#/online');
  await expect(page.getByRole('button', { name: 'Reload' })).toBeVisible();
});

test('solo play loads none of the online code, and asks the server nothing', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/');
  await action(page, 'start-easy').click();
  await clearBoard(page);
  await action(page, 'next-level').waitFor();
  expect(asked.filter((url) => /\/api\/|assets\/(online|match)/.test(url))).toEqual([]);
});
