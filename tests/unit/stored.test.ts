// Real samples of what releases stored. The figures are those that the release itself showed.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/formats/backup-file.ts';
import { readChallenge } from '../../src/formats/challenge-link.ts';
import { identitySchema, mutedSchema, staySchema } from '../../src/formats/local-data.ts';
import { unconfirmedSchema } from '../../src/formats/match-record.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { dailyId } from '../../src/formats/saves.ts';
import { playOf, resumeGame, scoreOf } from '../../src/game/game.ts';
import { challengeOf, tracksOf } from '../../src/game/tracks.ts';
import { newDevice } from '../support/device.ts';

const text = (name) => readFileSync(`tests/fixtures/stored/${name}`, 'utf8');
const sample = (name) => JSON.parse(text(`${name}.json`));
const EXPORT = sample('backup-1');

async function tabWith(values) {
  const entries = Object.entries(values).map(([key, value]) => [`lianliankan.${key}`, JSON.stringify(value)]);
  const device = newDevice(Object.fromEntries(entries));
  const tab = await device.openTab();
  tab.adoptOlderSaves();
  return { ...tab, device };
}

test('a campaign’s save of version 1 has its level, score, lives and hints', async () => {
  const { game } = (await tabWith({ 'save.a': sample('save-1') })).readSave('a');
  const { shuffles, hints, tilesLeft } = playOf(game);
  expect([game.plays.length, scoreOf(game), shuffles, hints, tilesLeft]).toEqual([2, 1360, 2, 4, 74]);
});

test('the road’s stars of version 1 are read', async () => {
  const tab = await tabWith({ 'road.0': sample('road-1') });
  expect([124, 125].map(tab.starsOn)).toEqual([0, 3]);
});

test('a save of version 2 is put together from its keys', async () => {
  const keys = { 'save.a': sample('save-2'), 'log.a.0': sample('log-1'), 'holder.a': sample('holder-1') };
  const { game } = (await tabWith(keys)).readSave('a');
  expect([game.plays.length, scoreOf(game)]).toEqual([2, 1360]);
});

test('the free, linked and daily boards of version 1 become saves, once, with every move', async () => {
  const boards = { free: EXPORT.freeGame, linked: sample('linked-1'), daily: sample('daily-1') };
  const tab = await tabWith({ ...boards, identity: sample('identity-1') });
  tab.adoptOlderSaves();
  const saves = tab.listSaves();
  expect(saves).toHaveLength(3);
  for (const { record } of Object.values(boards))
    expect(saves.map(({ game }) => game.record.logs)).toContainEqual(record.logs);
  expect(tab.listSaves('daily')[0].id).toBe(dailyId(boards.daily.day, sample('identity-1').token));
  expect(Object.keys(tab.device.stored).filter((key) => /\.(free|linked|daily)$/.test(key))).toEqual([]);
});

test('a daily run that the second release left unfinished is still its player’s, with its pairs', async () => {
  await newDevice(sample('../release-2/storage-daily')).openTab();
  const { ownRuns } = await import('../../src/web/features/daily/daily-runs.ts');
  const runs = ownRuns().map(({ day, game }) => [day, playOf(game).tilesLeft, playOf(game).now]);
  expect(runs).toEqual([['2026-12-29', 108, 1000]]);
});

test('settings, a score, its replay and a best run of version 1 open whole', async () => {
  const [[{ id, ...score }], [{ record }], [{ id: deal, ...best }]] = [
    EXPORT.scores,
    EXPORT.replays,
    EXPORT.bests,
  ];
  const tab = await tabWith({
    settings: sample('settings-1'),
    'score.a': sample('score-1'),
    [`score.${id}`]: score,
    [`replay.${id}`]: { version: 1, record },
    [`best.${deal}`]: best,
  });
  expect(tab.settings.value).toMatchObject(sample('settings-1'));
  expect(tab.listScores('easy')).toEqual([{ ...sample('score-1'), id: 'a' }, EXPORT.scores[0]]);
  expect(scoreOf(resumeGame(tab.replayOf(id)))).toBe(score.score);
  expect(tab.bestBeside(resumeGame(best.record)).record).toEqual(best.record);
  expect(tab.storageProblems.value).toEqual([]);
});

test.each(
  Object.entries({
    identity: identitySchema,
    muted: mutedSchema,
    unconfirmed: unconfirmedSchema,
    stay: staySchema,
  }),
)('%s of version 1 opens whole', (name, schema) => {
  expect(v.parse(schema, sample(`${name}-1`))).toEqual(sample(`${name}-1`));
});

test('free play’s set-up and the advice given, of version 1, are remembered', async () => {
  const settings = { ...sample('settings-1'), hasTakenPair: true };
  await tabWith({ settings, 'free-setup': sample('free-setup-1'), advised: sample('advised-1') });
  const { freeSetup } = await import('../../src/web/features/free/setup.ts');
  const { needsAdvice } = await import('../../src/web/storage/keeping.ts');
  expect([freeSetup(), needsAdvice()]).toEqual([sample('free-setup-1'), false]);
});

test('an export of version 1 is imported whole, its free game among the saves', async () => {
  const tab = await tabWith({});
  expect(tab.mergeBackup(readBackup(text('backup-1.json')))).toBe('imported');
  const { saves, scores, replays, bests, settings } = tab.makeBackup();
  expect({ scores, replays, bests, settings }).toMatchObject({
    scores: EXPORT.scores,
    replays: EXPORT.replays,
    bests: EXPORT.bests.map(({ id, record }) => ({ id, record })),
    settings: EXPORT.settings,
  });
  expect(saves).toHaveLength(2);
  for (const { record } of [...EXPORT.saves, EXPORT.freeGame])
    expect(saves.map((save) => save.record)).toContainEqual(record);
});

test.each([
  ['campaign', [0], 1293],
  ['board', [0], undefined],
  ['match', [0, 84], undefined],
])('a %s replay of version 1 ends as it did', (mode, tilesLeft, score) => {
  const ends = tracksOf(readReplay(text(`replay-${mode}-1.json`))).map((track) => track.at(-1));
  expect([ends.map(({ play }) => play.tilesLeft), ends.at(-1).score]).toEqual([tilesLeft, score]);
});

test('a challenge link of version 1 still holds its run', async () => {
  const record = await readChallenge(text('challenge-1.txt').replace('/challenge/', ''));
  expect(challengeOf(tracksOf(record)[0])).toEqual(sample('replay-board-1'));
});
