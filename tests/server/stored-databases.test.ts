// Each sample is a file that a server really wrote, beside what that same server answered about it.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterAll, expect, test } from 'vitest';
import { dealDaily } from '../../src/game/daily.ts';
import { replayMatch, seatAt } from '../../src/game/match/match.ts';
import { scratchFolder, startCommand } from '../support/command.ts';
import { Guest, sendEveryoneHome, until } from '../support/guests.ts';

afterAll(() => sendEveryoneHome());

async function open(name, onTestFinished) {
  const data = scratchFolder();
  for (const ending of ['.db', '.db-wal']) {
    const file = `tests/fixtures/stored/${name}${ending}`;
    if (existsSync(file)) cpSync(file, join(data, `lianliankan${ending}`));
  }
  const sample = JSON.parse(readFileSync(`tests/fixtures/stored/${name}.json`, 'utf8'));
  const stored = new DatabaseSync(join(data, 'lianliankan.db'));
  // As if it had been written today, or it would be pruned for its age.
  stored.exec(`update players set seen_at = ${Date.now()}; update matches set ended_at = ${Date.now()}`);
  stored.close();
  const server = await startCommand([], { data });
  onTestFinished(server.stop);
  return { ...sample, sample, server, ann: new Guest(server.url, sample.token, sample.id) };
}

function seatsOf(match) {
  return match.players.map(({ items, status }, seat) => {
    const { board, points } = seatAt(match, seat).play;
    return { cells: board.cells.join(' '), points, items, status };
  });
}

test.concurrent('database-1 opens whole, and its match is played to the end', async ({ onTestFinished }) => {
  const { ann, code, profile } = await open('database-1', onTestFinished);
  expect(await ann.call('profile')).toMatchObject(profile);
  expect((await ann.call('match-record', { id: profile.history[0].id })).players).toHaveLength(2);
  await ann.joinMatch(code);
  expect(ann.match.plays.map(({ tilesLeft }) => tilesLeft)).toEqual([78, 84]);
  await ann.takePairs();
  expect(ann.match.plays.map(({ tilesLeft }) => tilesLeft)).toEqual([0, 84]);
  expect(await ann.call('profile')).toMatchObject({ played: 2, wins: 2 });
});

test.concurrent.for(['database-1-items', 'database-2'])(
  '%s has the same scores, and its match with items, teams and a bot goes on from the same boards',
  async (name, { onTestFinished }) => {
    const { ann, code, profile, ranking, daily, finished, underWay } = await open(name, onTestFinished);
    // A run that is finished already is answered with its day's standing, whatever is sent.
    const again = { day: daily.day, record: dealDaily(daily.day, '') };
    expect(await ann.call('finish-daily', again)).toMatchObject(daily);
    expect(await ann.call('profile')).toMatchObject(profile);
    expect(await ann.call('ranking')).toEqual(ranking);
    const record = await ann.call('match-record', { id: profile.history[0].id });
    expect(seatsOf(replayMatch(record))).toMatchObject(finished);

    await ann.joinMatch(code);
    const snapshot = ann.heard.find(({ type }) => type === 'match');
    expect(seatsOf(replayMatch(snapshot.record))).toMatchObject(underWay);
    await ann.takePairs();
    expect(await ann.call('profile')).toMatchObject({ played: 2, wins: 2 });
  },
);

test.concurrent('database-5 has its sprint, its removed name and its match with a rival', async ({
  onTestFinished,
}) => {
  const { ann, code, name, sprints, cells } = await open('database-5', onTestFinished);
  expect((await ann.call('profile')).player.name).toBe(name);
  expect(await ann.call('change-profile', { name: 'Taken Away', avatar: 1 })).toEqual({
    error: 'name-removed',
  });
  expect((await ann.call('sprints')).all).toEqual(sprints);
  expect((await ann.call('sprint-record', { period: 'all', id: ann.id })).logs).toHaveLength(3);
  await ann.joinMatch(code);
  expect(seatsOf(ann.match)[0].cells).toBe(cells);
  await until(() => ann.running);
  await ann.takePairs(4);
  expect(ann.client.view.seats.map(({ bot }) => bot)).toEqual([null, 'snail']);
});

test.concurrent('a server that was killed comes back with every kind of room, and each plays on', async ({
  expect,
  onTestFinished,
}) => {
  const { sample, server } = await open('database-2-killed', onTestFinished);
  const reopen = async ([name, { code, guests, view, progress, boards, profile, standings }]) => {
    const everyone = guests.map(({ token, id }) => new Guest(server.url, token, id));
    const [host, player] = everyone;
    expect(await host.call('profile'), name).toMatchObject(profile);
    const records = await Promise.all(profile.history.map(({ id }) => host.call('match-record', { id })));
    expect(records.map((record) => replayMatch(record).standings)).toEqual(standings);

    for (const guest of everyone) await guest.join(code);
    await expect.poll(() => host.client.view, { message: name }).toMatchObject(view);
    if (progress) {
      // The sample's server called the pupils `runners`, and also gave a place to those with no pair.
      const { runners, ...totals } = progress;
      const players = runners.map((pupil) => ({ ...pupil, place: pupil.pairs > 0 ? pupil.place : null }));
      await expect.poll(() => host.client.progress, { message: name }).toMatchObject({ ...totals, players });
    }
    if (!boards) return;
    await until(() => player.match);
    const stored = boards.map(({ cells, points }) => ({ cells, points }));
    expect(seatsOf(player.match), name).toMatchObject(stored);
    if (progress?.over) return;
    const pairs = boards[player.client.follower.seat].pairs + 1;
    await until(() => player.running);
    await player.takePairs(pairs);
    expect(player.client.follower.mine.player.pairs, name).toBe(pairs);
  };
  expect(Object.keys(sample)).toHaveLength(9);
  await Promise.all(Object.entries(sample).map(reopen));
});
