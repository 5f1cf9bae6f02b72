import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterAll, expect, test } from 'vitest';
import { runBeside, scratchFolder, startCommand } from '../support/command.ts';
import { Guest, sendEveryoneHome, signUp, startMatch, startQuickMatch, until } from '../support/guests.ts';

const data = scratchFolder();
writeFileSync(join(data, 'words.txt'), '\ufeffVoldemort\r\n# Ming\r\n\r\n坏蛋\r\n');
const site = [
  '--notice',
  '今晚 22:00 <b>维护</b>',
  '--footer',
  '京ICP备00000000号',
  '--footer-link',
  'https://example.org/',
];
const server = await startCommand(['--blocked-words', join(data, 'words.txt'), ...site], { data });
afterAll(() => {
  sendEveryoneHome();
  return server.stop();
});

const host = (...args) => runBeside([...args, '--data', data]);
const rename = (guest, name, avatar = 0) => guest.call('change-profile', { name, avatar });
const dismissal = (guest) => guest.heard.find(({ type }) => type === 'dismissed')?.reason;

test('the host’s notice and footer need no player', async () => {
  expect(await (await fetch(`${server.url}site.json`)).json()).toEqual({
    server: true,
    notice: site[1],
    footer: site[3],
    footerLink: site[5],
  });
});

test('a refused name says why, and the host’s list counts as Notepad saves it', async () => {
  const [ann] = await signUp(server.url, 1);
  const errors = [];
  for (const name of ['管理员 加微信abc123', '\u2800', 'Bot 1', 'v o l d e m o r t', '大坏蛋', 'Ming'])
    errors.push((await rename(ann, name)).error);
  expect(errors).toEqual(['name-link', 'name-blank', 'name-reserved', 'name-word', 'name-word', undefined]);
});

test('a list of words that is not UTF-8 is refused, and not misread', async () => {
  writeFileSync(join(data, 'gbk.txt'), Buffer.from([0xbb, 0xb5, 0xb5, 0xb0]));
  expect((await host('--blocked-words', join(data, 'gbk.txt'))).stderr).toMatch(
    /^lianliankan: .*not UTF-8.*\n$/,
  );
});

test('a stored name that fails is kept for friends, and no stranger is ever sent it', async () => {
  const [ann, bo] = await signUp(server.url, 2);
  const stored = new DatabaseSync(join(data, 'lianliankan.db'));
  stored.exec(`pragma busy_timeout = 5000; update players set name = '加微信abc' where id = '${ann.id}'`);
  stored.close();
  const { player, publicName } = await rename(ann, '加微信abc', 1);
  expect([player.name, publicName]).toEqual(['加微信abc', expect.stringMatching(/的狐狸$/)]);

  await startQuickMatch([ann, bo]);
  ann.send({ type: 'phrase', phrase: 'bye' });
  ann.send({ type: 'leave' });
  await until(() => bo.match.standings);
  const inRoom = async (kind) => {
    const again = new Guest(server.url, ann.token, ann.id);
    await again.join((await again.call('create-room', { kind })).code);
    return again.client.view.seats[0].name;
  };
  expect([await inRoom('private'), await inRoom('public')]).toEqual([player.name, publicName]);
  const profile = await bo.call('profile');
  const record = await bo.call('match-record', { id: profile.history[0].id });
  for (const seen of [bo.heard, profile, record, await bo.call('ranking'), await bo.call('rooms')])
    expect([publicName, '微信'].map((text) => JSON.stringify(seen).includes(text))).toEqual([true, false]);
});

test('while it serves, the host reads a report, resets a name, bans, unbans and closes a room', {
  timeout: 180_000,
}, async () => {
  const [ann, bo, cy] = await signUp(server.url, 3);
  await rename(bo, 'Rude "one"');
  const code = await startMatch([ann, bo, cy]);
  expect(await ann.call('report', { id: ann.id, reason: 'name' })).toEqual({ error: 'not-found' });
  for (const reason of ['chat', 'name'])
    expect(await ann.call('report', { id: bo.id, reason, code })).toBeNull();
  expect((await host('reports')).stdout.slice(19)).toBe(
    `name      id:${bo.id} "Rude \\"one\\""  by id:${ann.id} in room ${code}\n`,
  );

  expect((await host('reset-name', 'Rude "one"')).status).toBe(0);
  await expect.poll(() => ann.client.view.seats[1].name).toMatch(/^\w+ Panda$/);
  await until(() => bo.heard.some(({ type }) => type === 'name-reset'));
  expect(await rename(bo, 'Rude "one"')).toEqual({ error: 'name-removed' });
  expect((await host('reports')).stdout).toBe('There are no reports.\n');

  await host('ban', `id:${bo.id}`);
  await expect.poll(() => dismissal(bo)).toBe('banned');
  expect(await bo.join(code, true)).toEqual({ error: 'banned' });
  await host('unban', `id:${bo.id}`);
  expect(await bo.call('profile')).toHaveProperty('player');

  await host('close-room', code.toLowerCase());
  await expect.poll(() => [ann, cy].map(dismissal)).toEqual(['closed', 'closed']);
  expect(await ann.join(code)).toEqual({ error: 'not-found' });
  expect(await host('close-room', code)).toMatchObject({
    status: 1,
    stderr: `lianliankan: There is no room "${code}".\n`,
  });
});
