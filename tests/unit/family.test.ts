// Several players on one device.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/formats/backup-file.ts';
import { readStars, writeStars } from '../../src/formats/stars-link.ts';
import { playLevel, startCampaign } from '../support/campaigns.ts';
import { newDevice } from '../support/device.ts';

const BEGUN = playLevel(startCampaign('easy', 'family'), 1000, 3);
const DECK = {
  name: 'ours',
  cards: [
    { front: 'a', back: 'b' },
    { front: 'c', back: 'd' },
  ],
};
const RELEASED = JSON.parse(readFileSync('tests/fixtures/release-2/storage.json', 'utf8'));

const exportOf = (tab) => readBackup(JSON.stringify(tab.makeBackup()));
const join = (tab, name) => tab.chooseMember(tab.addMember({ name, avatar: tab.members().length }));
const ownOf = (tab) => [tab.allStars(), tab.listHeadings().length, tab.settings.value.calm];
const everyone = (tab) =>
  tab.members().map((member) => [member.name, ...tab.asMember(member, () => ownOf(tab))]);

async function annAndBo(device = newDevice()) {
  const tab = await device.openTab();
  tab.changeMember(tab.currentMember(), { name: 'Ann' });
  tab.keepLevelBest(1, { stars: 3, ms: 5000 });
  tab.replaceSave('a', BEGUN.record, 1);
  join(tab, 'Bo');
  tab.keepLevelBest(1, { stars: 1, ms: 4000 });
  tab.keepLevelBest(500, { stars: 1, ms: 1 });
  tab.changeSettings({ calm: true });
  return tab;
}

test('what was stored before there were players is the first player’s, and a new player shares only the device’s things', async () => {
  const device = newDevice(RELEASED);
  const tab = await device.openTab();
  const [first, shared] = [ownOf(tab), () => [tab.listDecks(), tab.listScores('easy')]];
  const before = shared();
  expect([first.slice(0, 2), before.map(({ length }) => length), tab.shouldAskWhoPlays()]).toEqual([
    [9, 5],
    [1, 1],
    false,
  ]);
  join(tab, 'Bo');
  tab.writeStored('identity', { version: 1, token: 'Bo’s' });
  expect([ownOf(tab), shared()]).toEqual([[0, 0, false], before]);
  expect(device.stored).toMatchObject(RELEASED);
  tab.chooseMember(tab.members()[0]);
  expect(ownOf(tab)).toEqual(first);
});

test('a new tab has the player chosen last, and an open one keeps its own', async () => {
  const device = newDevice();
  const open = await annAndBo(device);
  const other = await device.openTab();
  expect(other.currentMember().name).toBe('Bo');
  other.chooseMember(other.members()[0]);
  open.keepLevelBest(2, { stars: 2, ms: 1 });
  expect(everyone(await device.openTab())).toEqual([
    ['Ann', 3, 1, false],
    ['Bo', 4, 0, true],
  ]);
});

test('a reloaded tab keeps its player, unless they have been removed', async () => {
  const [device, session] = [newDevice(), new Map()];
  await annAndBo(device);
  await device.openTab(session);
  const other = await device.openTab();
  other.chooseMember(other.members()[0]);
  expect((await device.openTab(session)).currentMember().name).toBe('Bo');
  other.removeMember(other.members()[1]);
  expect((await device.openTab(session)).currentMember().name).toBe('Ann');
});

test.each([0, 1])('removing player %i takes their keys and nobody else’s', async (index) => {
  const device = newDevice();
  const tab = await annAndBo(device);
  tab.keepDeck(DECK);
  const [kept, gone] = [everyone(tab)[1 - index], tab.members()[index]];
  tab.removeMember(gone);
  tab.removeMember(tab.members()[0]);
  expect([everyone(tab), tab.currentMember().name, tab.listDecks().length]).toEqual([[kept], kept[0], 1]);
  expect(tab.asMember(gone, () => ownOf(tab))).toEqual([0, 0, false]);
});

test('an export holds every player, and importing it again adds nobody', async () => {
  const source = await annAndBo();
  const [file, expected] = [exportOf(source), everyone(source)];
  const tab = await newDevice().openTab();
  for (const _ of ['once', 'again']) expect(tab.mergeBackup(file)).toBe('imported');
  expect([everyone(tab), tab.currentMember().name]).toEqual([expected, 'Ann']);
});

test('an import finds a player by name, adds a stranger, and is refused whole past six players', async () => {
  const file = exportOf(await annAndBo());
  const withPlayers = async (...names) => {
    const tab = await newDevice().openTab();
    for (const name of names) join(tab, name);
    return tab;
  };
  const tab = await withPlayers('Bo');
  tab.mergeBackup(file);
  expect(everyone(tab)).toEqual([
    ['', 0, 0, false],
    ['Bo', 2, 0, true],
    ['Ann', 3, 1, false],
  ]);
  const crowded = await withPlayers(...'CDEF');
  expect([crowded.mergeBackup(file), crowded.members().length]).toEqual(['too-many-players', 5]);
});

test('an export of version 2 goes to the player who imports it', async () => {
  const tab = await annAndBo();
  tab.mergeBackup(readBackup(readFileSync('tests/fixtures/release-2/export.json', 'utf8')));
  expect(everyone(tab).map(([name, stars]) => [name, stars])).toEqual([
    ['Ann', 3],
    ['Bo', 10],
  ]);
});

test('a link carries one player’s stars, a year of them fits a QR code, and each level keeps its best', async () => {
  const sentStars = () => import('../../src/web/features/players/sent-stars.ts');
  const phone = await newDevice().openTab();
  for (let level = 1; level <= 1500; level++)
    phone.keepLevelBest(level, {
      stars: 1 + (Math.floor(Math.sin(level) * 1e4 + 1e4) % 3),
      ms: 9000 + ((level * 7919) % 90_000),
    });
  const code = await writeStars((await sentStars()).starsToSend());
  expect(code.length).toBeLessThan(1900);
  const [total, first] = [phone.allStars(), phone.levelBest(1)];

  const tablet = await newDevice().openTab();
  tablet.keepLevelBest(1, { stars: 3, ms: 99_000 });
  const { countSent, receiveStars } = await sentStars();
  const sent = await readStars(`${code}).`);
  receiveStars(sent);
  expect([countSent(sent), tablet.allStars()]).toEqual([total, total + 3 - first.stars]);
  expect(tablet.levelBest(1)).toMatchObject({ stars: 3, ms: first.ms });
  expect(await readStars(code.slice(0, 200))).toHaveProperty('problem');
});
