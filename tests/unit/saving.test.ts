import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readBackup } from '../../src/formats/backup-file.ts';
import { playOf, resumeGame, scoreOf } from '../../src/game/game.ts';
import { positionOf } from '../../src/game/tracks.ts';
import { campaignAt, playLevel, startCampaign } from '../support/campaigns.ts';
import { newDevice, takeAPair } from '../support/device.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] }));
afterEach(() => vi.useRealTimers());

const BEGUN = playLevel(startCampaign('easy', 'saving'), 1000, 3);
const LEVEL_3 = playLevel(campaignAt(2, 'easy', 'saving'), 1000, 1);
const FREE = playLevel(resumeGame(positionOf(playOf(BEGUN))), 1000, 2);

function play(tab, id, game = tab.resumeSave(id).game) {
  const solo = new tab.SoloGame(
    { id, game },
    { onTakenOver: () => Object.assign(solo, { takenOver: true }) },
  );
  solo.session.setPaused(false);
  return solo;
}

async function tabWith(games) {
  const tab = await newDevice().openTab();
  for (const [id, game] of Object.entries(games)) play(tab, id, game).stop();
  return tab;
}

const exportOf = (tab) => readBackup(JSON.stringify(tab.makeBackup()));
const idsOf = (tab) => tab.listSaves().map(({ id }) => id);

test('a game comes back as it was, and paused', async () => {
  const device = newDevice();
  play(await device.openTab(), 'a', LEVEL_3).stop();
  const tab = await device.openTab();
  const { game } = tab.resumeSave('a');
  expect([game.record, scoreOf(game)]).toEqual([LEVEL_3.record, scoreOf(LEVEL_3)]);
  expect(new tab.SoloGame({ id: 'a', game }, {}).session.paused).toBe(true);
});

test('a game with no move is not kept', async () => {
  const device = newDevice();
  const solo = play(await device.openTab(), 'a', startCampaign('easy', 'idle'));
  vi.advanceTimersByTime(5000);
  solo.stop();
  expect(Object.keys(device.stored)).toEqual([]);
});

test('a pair costs a write of its own level alone', async () => {
  const cost = async (game) => {
    const device = newDevice();
    const { session } = play(await device.openTab(), 'a', game);
    takeAPair(session);
    device.written = 0;
    takeAPair(session);
    return device.written;
  };
  expect(await cost(campaignAt(8, 'easy', 'cost'))).toBeLessThan(
    1.1 * (await cost(startCampaign('easy', 'cost'))),
  );
});

test.each([
  ['campaign', BEGUN],
  ['free game', FREE],
])('the tab that took a %s last has it, and an idle one writes nothing back', async (_, game) => {
  const device = newDevice();
  const idle = play(await device.openTab(), 'a', game);
  const tab = await device.openTab();
  const busy = play(tab, 'a');
  takeAPair(busy.session);
  vi.advanceTimersByTime(3000);
  takeAPair(idle.session);
  idle.stop();
  expect([idle.takenOver, busy.takenOver]).toEqual([true, undefined]);
  expect(tab.readSave('a').game.record).toEqual(busy.game.value.record);
  expect(busy.play.pairs).toBe(playOf(game).pairs + 1);
});

test('an idle tab does not bring back a game that another has given up', async () => {
  const device = newDevice();
  const idle = play(await device.openTab(), 'a', BEGUN);
  const tab = await device.openTab();
  play(tab, 'a').discard();
  idle.stop();
  expect(idsOf(tab)).toEqual([]);
});

test('moves that a full storage refused are written once it has room', async () => {
  const device = newDevice();
  const tab = await device.openTab();
  const solo = play(tab, 'a', BEGUN);
  device.full = true;
  takeAPair(solo.session);
  expect(tab.storageProblems.value).toEqual(['unavailable']);
  device.full = false;
  solo.stop();
  expect(playOf((await device.openTab()).readSave('a').game).pairs).toBe(4);
});

test('of two copies the one further on wins, whichever was saved later', async () => {
  const ahead = exportOf(await tabWith({ a: LEVEL_3 }));
  vi.advanceTimersByTime(86_400_000);
  const behind = exportOf(await tabWith({ a: BEGUN }));
  for (const [here, file] of [
    [LEVEL_3, behind],
    [BEGUN, ahead],
  ]) {
    const tab = await tabWith({ a: here });
    expect(tab.mergeBackup(file)).toBe('imported');
    expect(tab.readSave('a').game.record).toEqual(LEVEL_3.record);
  }
});

test('an import takes a game from the tab that is playing an earlier copy', async () => {
  const file = exportOf(await tabWith({ a: LEVEL_3 }));
  const tab = await tabWith({});
  const solo = play(tab, 'a', BEGUN);
  tab.mergeBackup(file);
  takeAPair(solo.session);
  expect([solo.takenOver, tab.readSave('a').game.plays.length]).toEqual([true, 3]);
});

test('an import adds every game, and the next game deletes none', async () => {
  const games = Object.fromEntries([...'abcdefghijkl'].map((id) => [id, BEGUN]));
  const file = exportOf(await tabWith({ ...games, free: FREE }));
  const tab = await tabWith({ own: FREE });
  for (const _ of ['once', 'again']) tab.mergeBackup(file);
  play(tab, 'next', BEGUN).stop();
  expect(idsOf(tab).sort()).toEqual([...'abcdef', 'free', ...'ghijkl', 'next', 'own']);
});

test('a game that was finished here does not come back with an old export', async () => {
  const file = exportOf(await tabWith({ a: BEGUN }));
  const tab = await tabWith({});
  tab.enterScore('a', LEVEL_3, 'Ann');
  tab.mergeBackup(file);
  expect(idsOf(tab)).toEqual([]);
});

test('a game that ended early in one browser takes nothing from the copy that went further', async () => {
  const ended = async () => {
    const tab = await tabWith({});
    tab.enterScore('a', BEGUN, 'Ann');
    return tab;
  };
  const ahead = () => tabWith({ a: LEVEL_3 });
  for (const [here, there] of [
    [ahead, ended],
    [ended, ahead],
  ]) {
    const file = exportOf(await there());
    const tab = await here();
    for (const _ of ['once', 'again']) tab.mergeBackup(file);
    expect(exportOf(tab).saves.map(({ record }) => record)).toEqual([LEVEL_3.record]);
    expect(tab.listScores('easy').map(({ id }) => id)).toEqual(['a']);
    expect(idsOf(tab)).not.toContain('a');
  }
});

test('an export with one illegal move changes nothing', async () => {
  const file = exportOf(await tabWith({ a: BEGUN, b: LEVEL_3 }));
  file.saves[1].record.logs[0].actions[0].tiles = [1, 1];
  const device = newDevice();
  expect([(await device.openTab()).mergeBackup(file), Object.keys(device.stored)]).toEqual(['damaged', []]);
});

test('an import into a full storage says that it was not kept', async () => {
  const file = exportOf(await tabWith({ a: BEGUN }));
  const device = Object.assign(newDevice(), { full: true });
  expect((await device.openTab()).mergeBackup(file)).toBe('no-room');
});
