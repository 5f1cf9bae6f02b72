// What a player sees of their name and profile when the server's host steps in.
import { expect } from '../support/browser.ts';
import { runBeside } from '../support/command.ts';
import { test } from '../support/online-pages.ts';
import { action, press } from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

const field = (page) => page.locator('input[name="player"]');

async function named(page, name) {
  await page.goto('/#/online');
  await press(page, 'profile');
  await field(page).fill(name);
  await press(page, 'save-name');
  await expect(action(page, 'profile')).toContainText(name);
}

test('a name that grew too long is not saved cut short', async ({ page }) => {
  await named(page, 'Alexandra');
  await field(page).fill('Alexandra the Great');
  await field(page).pressSequentially('est');
  await expect(page.getByRole('alert')).toContainText('20');
  await press(page, 'close');
  await page.reload();
  await expect(action(page, 'profile').locator('bdi')).toHaveText('Alexandra');
});

test('a reset name is told of and stays away, and a banned player can delete their profile', async ({
  page,
  server,
}) => {
  const host = (...args) => runBeside([...args, '--data', server.data]);
  await named(page, 'Rude one');
  await host('reset-name', 'Rude one');
  await page.locator('.avatars button[aria-pressed="false"]').first().click();
  await expect(page.getByRole('alert')).toContainText('has changed your name');
  await expect(field(page)).not.toHaveValue('Rude one');
  await press(page, 'close', 'choose-name');
  await field(page).fill('Still rude');
  await press(page, 'close');
  await expect(action(page, 'choose-name')).toHaveCount(0);

  await host('ban', 'Still rude');
  await page.reload();
  await press(page, 'delete-profile', 'confirm');
  await action(page, 'quick-match').waitFor();
  expect((await host('unban', 'Still rude')).stderr).toContain('There is no player');
});
