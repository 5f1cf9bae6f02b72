// What the browser's storage promises when it fills up, and what an import may and may not do.
import { expect, test } from 'vitest';
import { readBackup } from '../../src/formats/backup-file.ts';
import { playOf, resumeGame } from '../../src/game/game.ts';
import { journeyRecord } from '../../src/game/modes/journey.ts';
import { campaignAt, playLevel, startCampaign } from '../support/campaigns.ts';
import { newDevice, takeAPair } from '../support/device.ts';

const LATE = playLevel(campaignAt(5, 'expert', 'room'), 1000, 1);
const BEGUN = playLevel(startCampaign('easy', 'room'), 1000, 1);
const LEVEL = { layout: ['oooo'], kinds: 2, board: [[1, 1, 2, 2]], gravity: ['none'], parSeconds: 9 };
const QUOTA = 600_000;

const exportOf = (tab) => readBackup(JSON.stringify(tab.makeBackup()));
const save = (tab, id, game) => new tab.SoloGame({ id, game }, {}).stop();
const tabOf = (quota = QUOTA) => Object.assign(newDevice(), { quota }).openTab();

function largeDeck(number) {
  const face = (card, side) => `${number}${side}${card}`.padEnd(24, '字');
  const cards = Array.from({ length: 500 }, (_, card) => ({ front: face(card, 'f'), back: face(card, 'b') }));
  return { name: `deck ${number}`, cards };
}

test('new games stop while there is still room, and the player is told what takes it', async () => {
  const tab = await tabOf();
  let begun = 0;
  while (!tab.whyNoNewGame()) save(tab, `game${begun++}`, LATE);
  expect([tab.whyNoNewGame(), tab.storageProblems.value, tab.listSaves().length]).toEqual([
    'saves',
    [],
    begun,
  ]);
  tab.removeSave('game0');
  expect(tab.whyNoNewGame()).toBeUndefined();
});

test('games and decks that go on growing never take the room of a whole journey’s stars', async () => {
  const device = Object.assign(newDevice(), { quota: QUOTA });
  const tab = await device.openTab();
  for (let deck = 0; tab.keepDeck(largeDeck(deck)); ) deck++;
  for (let game = 0; game < 5; game++) save(tab, `game${game}`, LATE);
  expect([tab.storageProblems.value, tab.clutter()]).toEqual([['unavailable'], 'decks']);
  for (let level = 1; level <= 120; level++) tab.keepLevelBest(level, { stars: 3, ms: 1000 });
  expect((await device.openTab()).starsOnAll()).toBe(360);
});

test('there is no new game past 200 saves, however small they are', async () => {
  const tab = await tabOf(5_000_000);
  for (let game = 0; game < 199; game++) tab.replaceSave(`game${game}`, BEGUN.record, 1);
  expect(tab.whyNoNewGame()).toBeUndefined();
  save(tab, 'last', BEGUN);
  expect(tab.whyNoNewGame()).toBe('too-many');
});

test('a storage that something else has filled stops no game', async () => {
  expect((await tabOf(0)).whyNoNewGame()).toBeUndefined();
});

test('an import that does not fit leaves everything as it was', async () => {
  const large = await tabOf(5_000_000);
  save(large, 'shared', playLevel(BEGUN, 1000, 2));
  for (let deck = 0; deck < 20; deck++) large.keepDeck(largeDeck(deck));
  large.keepLevelBest(1, { stars: 3, ms: 1 });
  large.changeSettings({ calm: true });
  const file = exportOf(large);

  const device = Object.assign(newDevice(), { quota: QUOTA });
  const tab = await device.openTab();
  save(tab, 'shared', BEGUN);
  const before = { ...device.stored };
  expect(tab.mergeBackup(file)).toBe('no-room');
  expect({ ...device.stored }).toEqual(before);
  expect([tab.listDecks(), tab.settings.value.calm, tab.storageProblems.value]).toEqual([[], false, []]);
});

test('an export of 100 of the largest decks is imported whole', async () => {
  const full = await tabOf(5_200_000);
  for (let deck = 0; deck < 100; deck++) full.keepDeck(largeDeck(deck));
  const text = JSON.stringify(full.makeBackup());
  expect(Buffer.byteLength(text)).toBeGreaterThan(7_000_000);
  const tab = await tabOf(5_200_000);
  expect([tab.mergeBackup(readBackup(text)), tab.idsIn('deck').length]).toEqual(['imported', 100]);
});

test('an import does not bring back a try that was finished, but does one that was deleted', async () => {
  const tab = await tabOf();
  const tries = ['finished', 'deleted'].map((id) => {
    const solo = new tab.SoloGame({ id, game: resumeGame(journeyRecord(7, LEVEL, id)) }, {});
    takeAPair(solo.session);
    return solo;
  });
  const file = exportOf(tab);
  takeAPair(tries[0].session);
  tries[0].stop();
  tries[1].discard();
  tab.mergeBackup(file);
  expect([file.saves.length, tab.listSaves().map(({ id }) => id)]).toEqual([2, ['deleted']]);
});

test('an import brings its settings only to a device that has none of its own', async () => {
  const other = await tabOf();
  other.changeSettings({ calm: true, theme: 'snow', language: 'zh' });
  const file = exportOf(other);
  const used = await tabOf();
  used.changeSettings({ hasTakenPair: true });
  used.mergeBackup(file);
  expect(used.settings.value).toMatchObject({ calm: false, theme: null, language: null });
  const fresh = await tabOf();
  fresh.mergeBackup(file);
  expect(fresh.settings.value).toEqual(file.settings);
});

test('a save is replayed again only when it has changed', async () => {
  const device = newDevice();
  const writer = await device.openTab();
  for (const id of ['still', 'moving']) save(writer, id, BEGUN);
  const idle = await device.openTab();
  const before = ['still', 'moving'].map(idle.readSave);
  save(writer, 'moving', playLevel(BEGUN, 1000, 1));
  expect(idle.readSave('still')).toBe(before[0]);
  expect(playOf(idle.readSave('moving').game).pairs).toBe(2);
});
