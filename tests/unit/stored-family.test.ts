// Two players shared one browser in the third release. Its fixtures hold all that it stored and saved, and
// `shown.json` holds what the release itself showed for them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardToRows } from '../../src/engine/index.ts';
import { readBackup } from '../../src/formats/backup-file.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { readStars } from '../../src/formats/stars-link.ts';
import { playOf, summaryOf } from '../../src/game/game.ts';
import { replayMatch } from '../../src/game/match/match.ts';
import { tracksOf } from '../../src/game/tracks.ts';
import { newDevice } from '../support/device.ts';

const text = (name) => readFileSync(`tests/fixtures/release-3/${name}.json`, 'utf8');
const SHOWN = JSON.parse(text('shown'));

async function expectBothPlayers(tab) {
  const { listMatchSaves } = await import('../../src/web/storage/match-saves.ts');
  const [first, second] = tab.members();
  expect(tab.members().map(({ name }) => name)).toEqual(['', '小宝']);
  tab.chooseMember(first);
  expect([1, 121].map(tab.starsOn)).toEqual([3, 3]);
  expect(Object.keys(tab.beatenRivals())).toEqual(['snail']);
  expect(summaryOf(tab.bestOf('sprint')).total).toEqual({ unit: 'ms', value: 9509 });
  expect(boardToRows(replayMatch(listMatchSaves()[0].record).plays[0].board)).toEqual(SHOWN.race);
  tab.chooseMember(second);
  expect([1, 121].map(tab.starsOn)).toEqual([3, 0]);
  expect(boardToRows(playOf(tab.listSaves()[0].game).board)).toEqual(SHOWN.journey);
  expect(tab.storageProblems.value).toEqual([]);
}

test('each player’s stars, wins, best sprint and unfinished game open from its storage', async () => {
  const storage = JSON.parse(text('storage'));
  const tab = await newDevice(storage).openTab();
  await expectBothPlayers(tab);
  tab.chooseMember(tab.members()[0]);
  expect(tab.closestRival()).toBe('dragon');
});

test('its export is imported whole', async () => {
  const tab = await newDevice().openTab();
  expect(tab.mergeBackup(readBackup(text('export')))).toBe('imported');
  await expectBothPlayers(tab);
});

test('its stars link holds its player and their stars', async () => {
  const { player, stars } = await readStars(SHOWN.starsLink.replace('#/stars/', ''));
  expect([player.name, stars]).toEqual(['小宝', '3'.padEnd(120, '0')]);
});

test.each([
  ['road', [0]],
  ['sprint', [0, 0, 0]],
  ['rival', [0, 16]],
])('its %s replay ends as it did', (name, tilesLeft) => {
  const tracks = tracksOf(readReplay(text(`replay-${name}`)));
  expect(tracks.map((track) => track.at(-1).play.tilesLeft)).toEqual(tilesLeft);
});
