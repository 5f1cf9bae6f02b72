import { expect, expectAccessible, test } from '../support/browser.ts';
import { playToTheEnd, takeAPair } from '../support/online-pages.ts';
import { press, pressFromHome, readRows } from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

test('a race with the first rival asks no server, outlasts a reload, and opens the second', async ({
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const rung = (number) => page.locator(`[data-rival="${number}"][data-beaten]`);
  await page.goto('/');
  await pressFromHome(page, 'rivals');
  await expect(page.locator('[data-rival][data-beaten="false"]')).toHaveCount(12);
  await expect(rung(2)).toBeDisabled();
  await expectAccessible(page);
  await rung(1).click();
  await takeAPair(page);
  const rows = await readRows(page);
  await page.reload();
  await press(page, 'pause');
  expect(await readRows(page)).toEqual(rows);

  await playToTheEnd(page);
  await expect(page.locator('[data-outcome="won"] [data-action="next-rival"]')).toContainText('Pebble');
  await press(page, 'quit');
  await expect(rung(1)).toHaveAttribute('data-beaten', 'true');
  await expect(rung(2)).toBeEnabled();
  await expect(rung(3)).toBeDisabled();
  expect(asked.filter((url) => url.includes('/api/'))).toEqual([]);
});
