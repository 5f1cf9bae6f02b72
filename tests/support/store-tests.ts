// The store's tests, which run on SQLite in `npm test` and on PostgreSQL in `npm run test:cluster`.
import { once } from 'node:events';
import { test as base, expect } from 'vitest';
import { Journal } from '../../src/server/journal/journal.ts';
import { log } from '../../src/server/log.ts';
import { NameRules } from '../../src/server/name-rules.ts';
import { newLobby } from '../../src/server/rooms/lobby.ts';
import { dailyOf, finishDaily, startDaily } from '../../src/server/store/daily.ts';
import { recordOf, storeResult } from '../../src/server/store/matches.ts';
import { changePlayer, deleteProfile, standingOrders } from '../../src/server/store/moderation.ts';
import {
  changeProfile,
  createPlayer,
  deletePlayers,
  findAccount,
  visitProfile,
} from '../../src/server/store/players.ts';
import { prune } from '../../src/server/store/prune.ts';
import { findOpponent, pairTickets, renewTicket } from '../../src/server/store/queue.ts';
import { claimRoom, insertRoom, loadRoom } from '../../src/server/store/rooms.ts';
import { finishSprint, sprintRecord, sprintTables, startSprint } from '../../src/server/store/sprints.ts';
import { LEASE_MS } from '../../src/server/store/tables.ts';
import { operationsOn } from '../../src/server/worker/operations.ts';
import { clearingActions } from './campaigns.ts';
import { playBots, playersOf } from './matches.ts';
import { playSprint } from './sprints.ts';

const NOW = 1_800_000_000_000;
const DAY_MS = 86_400_000;
const ROOM = { version: 1, lobby: newLobby('private', []), match: null };
// Bots make the moves, and the record then stands for a match between two people.
const record = { ...playBots(['hard', 'easy'], {}, 's').record, players: playersOf([null, null]) };
const names = new NameRules([]);
log.level = 'silent';

async function newPlayer(db, name, now = NOW) {
  return (await findAccount(db, names, { token: await createPlayer(db, { name, avatar: 0 }, now) })).person
    .id;
}

function resultOf(id, winner, loser) {
  const players = [
    { id: winner, place: 1, outcome: 'won', bestCombo: 4, ms: 50_000 },
    { id: loser, place: 2, outcome: 'lost', bestCombo: 1, ms: null },
  ];
  return { id, record, rated: true, players };
}

/** Hands in a run that took `ms` by the server's clock, not counting the two gaps between its boards. */
async function runSprint(db, day, player, ms, change = (sent) => sent) {
  const { run, deals } = await startSprint(db, player, NOW);
  const sent = change({ run, record: playSprint({ deals }, 100).record });
  return finishSprint(db, day, player, sent, NOW + ms + 600);
}

const store = (db, result, now = NOW) => db.transaction().execute((tx) => storeResult(tx, result, now));

/** `withDatabase` hands an empty, migrated database to its argument, and clears up afterwards. */
export function testStore(withDatabase) {
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads the pattern to find what a fixture needs
  const test = base.extend({ db: ({}, use) => withDatabase(use) });

  test('a result and its ratings are stored once, however often they are sent', async ({ db }) => {
    const [ann, bo] = [await newPlayer(db, '小安'), await newPlayer(db, 'Bo')];
    const answers = await Promise.all([1, 2, 3].map(() => store(db, resultOf('m', ann, bo))));
    const { rating, change } = answers.find((rated) => rated[ann])[ann];
    expect(await visitProfile(db, names, ann, NOW)).toMatchObject({
      played: 1,
      wins: 1,
      bestMs: 50_000,
      bestCombo: 4,
      player: { rating },
      history: [
        { endedAt: NOW, ratingChange: change, options: record.options, others: [{ teammate: false }] },
      ],
    });
    expect((await recordOf(db, names, 'm', bo)).players[0].name).toBe('小安');
  });

  test('a transaction that fails leaves neither the result nor the ratings', async ({ db }) => {
    const [ann, bo] = [await newPlayer(db, 'Ann'), await newPlayer(db, 'Bo')];
    const failing = db
      .transaction()
      .execute((tx) =>
        storeResult(tx, resultOf('m', ann, bo), NOW).then(() => Promise.reject(new Error('cut'))),
      );
    await expect(failing).rejects.toThrow('cut');
    expect(await visitProfile(db, names, ann, NOW)).toMatchObject({
      played: 0,
      player: { rating: null },
      history: [],
    });
  });

  test('two results at once for one player both count', async ({ db }) => {
    const [ann, bo, cy] = [await newPlayer(db, 'Ann'), await newPlayer(db, 'Bo'), await newPlayer(db, 'Cy')];
    await Promise.all([store(db, resultOf('a', ann, bo)), store(db, resultOf('b', ann, cy))]);
    const { wins, player, history } = await visitProfile(db, names, ann, NOW);
    expect([wins, player.rating]).toEqual([2, 1000 + history[0].ratingChange + history[1].ratingChange]);
  });

  test('a deleted player’s name and id are in no table', async ({ db }) => {
    const [ann, bo] = [await newPlayer(db, 'P0'), await newPlayer(db, 'Bo')];
    await store(db, resultOf('m', ann, bo));
    await startDaily(db, '2027-01-15', ann, NOW);
    await deletePlayers(db, [ann]);
    const tables = await Promise.all(
      ['players', 'matches', 'entrants', 'daily_runs'].map((table) =>
        db.selectFrom(table).selectAll().execute(),
      ),
    );
    expect([ann, '"P0"', bo].map((text) => JSON.stringify(tables).includes(text))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('a code is claimed once, and a room has one owner, who changes only when the lease has run out', async ({
    db,
  }) => {
    const inserted = await Promise.all(['a', 'a'].map((owner) => insertRoom(db, 'CODE', owner, ROOM)));
    expect(inserted.sort()).toEqual([false, true]);
    await db
      .insertInto('processes')
      .values(['a', 'b', 'c'].map((id) => ({ id, seen_at: id === 'a' ? NOW : NOW + LEASE_MS })))
      .execute();
    expect(await claimRoom(db, 'CODE', 'b', NOW + LEASE_MS)).toBe('a');
    const owners = await Promise.all(['b', 'c'].map((id) => claimRoom(db, 'CODE', id, NOW + LEASE_MS + 1)));
    expect(['b,b', 'c,c']).toContain(String(owners));
  });

  test('a process that was taken for dead stores and acknowledges nothing more', async ({ db }) => {
    const journal = new Journal(operationsOn(db, { blockedWords: [] }));
    await journal.start();
    await insertRoom(db, 'CODE', journal.owner, ROOM);
    const acknowledged = [];
    const write = (from) =>
      journal.write('CODE', { code: 'CODE', moves: { round: 0, from, actions: [from] } }, () =>
        acknowledged.push(from),
      );
    write(0);
    await expect.poll(() => acknowledged).toEqual([0]);
    const deposed = once(journal, 'deposed');
    await claimRoom(db, 'CODE', 'other', Date.now() + 60_000);
    write(1);
    await deposed;
    await journal.stop();
    expect([acknowledged, (await loadRoom(db, 'CODE')).actions]).toEqual([[0], [0]]);
  });

  test('quick match prefers the nearest rating, widens with waiting, and pairs a ticket once', async ({
    db,
  }) => {
    const wait = async (now, tickets) => {
      for (const [id, rating] of Object.entries(tickets)) await renewTicket(db, id, rating, now);
    };
    await wait(NOW, { ann: 1000, master: 1400 });
    expect(await findOpponent(db, 'ann', NOW)).toBeUndefined();
    await wait(NOW + 6000, { ann: 1000, master: 1400 });
    expect(await findOpponent(db, 'ann', NOW + 6000)).toBe('master');
    await wait(NOW + 6000, { bo: 1050 });
    expect(await findOpponent(db, 'ann', NOW + 6000)).toBe('bo');
    expect([
      await pairTickets(db, ['ann', 'bo'], 'ONE'),
      await pairTickets(db, ['master', 'bo'], 'TWO'),
    ]).toEqual([true, false]);
    expect(await renewTicket(db, 'bo', 1050, NOW + 7000)).toBe('ONE');
  });

  test('the daily clock is the first attempt’s, and a streak lasts until a day is missed', async ({ db }) => {
    const ann = await newPlayer(db, 'Ann');
    for (const day of ['2027-01-31', '2027-02-01']) {
      await startDaily(db, day, ann, NOW);
      const { record: board, elapsed } = await startDaily(db, day, ann, NOW + 30_000);
      await finishDaily(db, day, ann, clearingActions(board), NOW + 70_000);
      expect([elapsed, (await dailyOf(db, names, day, ann)).mine]).toEqual([
        30_000,
        { ms: 70_000, place: 1 },
      ]);
    }
    const streaks = await Promise.all(
      ['2027-02-02', '2027-02-03'].map(async (day) => (await dailyOf(db, names, day, ann)).streak),
    );
    expect(streaks).toEqual([2, 0]);
  });

  test('days handed in late, in any order, count for the day they began on, and mend the streak', async ({
    db,
  }) => {
    const days = ['2027-02-27', '2027-02-28', '2027-03-01'];
    for (const order of ['012', '021', '102', '120', '201', '210']) {
      const ann = await newPlayer(db, 'Ann');
      const longStreak = db.updateTable('players').set({ streak: 100, streak_day: '2027-02-26' });
      await longStreak.where('id', '=', ann).execute();
      const boards = [];
      for (const [index, day] of days.entries())
        boards.push((await startDaily(db, day, ann, NOW + index * DAY_MS)).record);
      for (const index of order)
        await finishDaily(db, days[index], ann, clearingActions(boards[index]), NOW + 3 * DAY_MS);
      const { streak, mine, earlier } = await dailyOf(db, names, days[2], ann);
      expect([order, streak, mine.ms]).toEqual([order, 103, DAY_MS]);
      expect(earlier.map(({ day, ms }) => [day, ms / DAY_MS])).toEqual([
        [days[1], 2],
        [days[0], 3],
      ]);
    }
  });

  test('a banned player holds no place on the daily board, that day or later', async ({ db }) => {
    const [ann, bo] = [await newPlayer(db, 'Ann'), await newPlayer(db, 'Bo')];
    for (const [index, player] of [bo, ann].entries()) {
      const { record: board } = await startDaily(db, '2027-01-15', player, NOW);
      await finishDaily(db, '2027-01-15', player, clearingActions(board), NOW + 60_000 + index);
    }
    const placesIf = async (banned) => {
      await changePlayer(db, bo, { banned }, NOW + banned);
      const { mine, ranking } = await dailyOf(db, names, '2027-01-15', ann);
      const nextDay = await dailyOf(db, names, '2027-01-16', ann);
      return [mine.place, ranking.length, nextDay.earlier[0].place, nextDay.started];
    };
    expect([await placesIf(1), await placesIf(0)]).toEqual([
      [1, 1, 1, false],
      [2, 2, 2, false],
    ]);
  });

  test('a name that was reset stays away through a change of picture, and its player is told until they choose', async ({
    db,
  }) => {
    const ann = await newPlayer(db, 'Rude');
    await changePlayer(db, ann, { name: 'Calm Fox', removed_name: 'Rude' }, NOW);
    const change = (looks) =>
      changeProfile(db, names, ann, NOW, looks).then(
        ({ player, nameWasReset }) => [player.name, player.avatar, nameWasReset],
        ({ code }) => code,
      );
    expect([
      await change({ avatar: 3 }),
      await change({ name: 'Rude' }),
      await change({ name: 'Ann' }),
    ]).toEqual([['Calm Fox', 3, true], 'name-removed', ['Ann', 3, false]]);
  });

  test('the servers are told of bans, deletions and reset names, for a minute', async ({ db }) => {
    const ids = [];
    for (const name of ['Reset', 'Banned', 'Pardoned', 'Deleted']) ids.push(await newPlayer(db, name));
    await changePlayer(db, ids[0], { name: 'Calm Fox', removed_name: 'Reset' }, NOW);
    await changePlayer(db, ids[1], { banned: 1 }, NOW);
    await changePlayer(db, ids[2], { banned: 0 }, NOW);
    await deleteProfile(db, ids[3], NOW);
    const { removals, nameResets } = await standingOrders(db, names, 'owner', NOW + 1000);
    expect(removals.map(({ id, reason }) => `${ids.indexOf(id)} ${reason}`).sort()).toEqual([
      '1 banned',
      '3 left',
    ]);
    expect(nameResets).toMatchObject([{ account: { publicName: 'Calm Fox' }, orderedAt: NOW }]);
    expect(await standingOrders(db, names, 'owner', NOW + 61_000)).toMatchObject({
      removals: [],
      nameResets: [],
    });
  });

  test('the sprint tables keep each player’s best of the week and of all time, less the banned', async ({
    db,
  }) => {
    const [ann, bo] = [await newPlayer(db, 'Ann'), await newPlayer(db, 'Bo')];
    await runSprint(db, '2027-01-10', ann, 40_000);
    for (const [player, ms] of [
      [ann, 70_000],
      [ann, 60_000],
      [ann, 65_000],
      [bo, 50_000],
    ])
      expect(await runSprint(db, '2027-01-11', player, ms)).toBe(ms);
    const lines = ({ ranking, mine }) => [ranking.map(({ name, ms }) => `${name} ${ms}`), mine.place];
    const { week, all } = await sprintTables(db, names, '2027-01-17', ann);
    expect([lines(week), lines(all)]).toEqual([
      [['Bo 50000', 'Ann 60000'], 2],
      [['Ann 40000', 'Bo 50000'], 1],
    ]);
    expect((await sprintRecord(db, '2027-01-17', { period: 'week', id: bo })).logs).toHaveLength(3);

    await db.updateTable('players').set({ banned: 1 }).where('id', '=', bo).execute();
    expect(lines((await sprintTables(db, names, '2027-01-17', ann)).week)).toEqual([['Ann 60000'], 1]);
    await expect(sprintRecord(db, '2027-01-17', { period: 'week', id: bo })).rejects.toThrow('not-found');

    await deletePlayers(db, [bo]);
    await prune(db, NOW + 91 * DAY_MS);
    const left = await db.selectFrom('sprints').select(['period', 'player_id']).execute();
    expect([left, await db.selectFrom('sprint_starts').selectAll().execute()]).toEqual([
      [{ period: 'all', player_id: ann }],
      [],
    ]);
  });

  test('the sprint tables show a name as strangers may see it, and tell namesakes apart', async ({ db }) => {
    const ids = [];
    for (const [index, name] of ['Ming', 'ming', 'www.spam.com'].entries()) {
      ids.push(await newPlayer(db, name));
      await runSprint(db, '2027-01-11', ids[index], 40_000 + index);
    }
    const { week, all } = await sprintTables(db, names, '2027-01-11', ids[0]);
    expect(week.ranking.map(({ name }) => name)).toEqual([
      'Ming',
      'ming (2)',
      expect.stringMatching(/ Panda$/),
    ]);
    expect(all).toEqual(week);
  });

  test('a sprint is refused unless it clears the server’s latest boards, at a pace that is possible', async ({
    db,
  }) => {
    const ann = await newPlayer(db, 'Ann');
    const handIn = (ms, change) => runSprint(db, '2027-01-11', ann, ms, change).catch(({ code }) => code);
    const twoBoards = (sent) => ({ ...sent, record: { ...sent.record, logs: sent.record.logs.slice(0, 2) } });
    const kept = {};
    expect([
      await handIn(7199),
      await handIn(3_600_001),
      await handIn(60_000, twoBoards),
      await handIn(60_000, (sent) => ({ ...sent, record: playSprint({}, 100).record })),
      await handIn(60_000, (sent) => ({ ...sent, run: 'an-earlier-run' })),
      await handIn(60_000, (sent) => Object.assign(kept, sent)),
      await finishSprint(db, '2027-01-11', ann, kept, NOW + 99_000),
    ]).toEqual(['bad-run', 'bad-run', 'bad-run', 'bad-run', 'not-found', 60_000, 60_000]);
  });

  test('old matches, daily runs and unseen players are pruned, and ratings stay', async ({ db }) => {
    const [ann, bo, idle] = [
      await newPlayer(db, 'Ann'),
      await newPlayer(db, 'Bo'),
      await newPlayer(db, 'Idle'),
    ];
    await store(db, resultOf('m', ann, bo));
    await startDaily(db, '2027-01-15', ann, NOW);
    const counts = () =>
      Promise.all(
        ['players', 'matches', 'entrants', 'daily_runs'].map(
          async (table) => (await db.selectFrom(table).selectAll().execute()).length,
        ),
      );
    await prune(db, NOW + 29 * DAY_MS);
    expect(await counts()).toEqual([3, 1, 2, 1]);
    await prune(db, NOW + 91 * DAY_MS);
    expect([await counts(), await findAccount(db, names, { id: idle })]).toEqual([[2, 0, 0, 0], undefined]);
    expect((await findAccount(db, names, { id: ann })).person.rating).toBeGreaterThan(1000);
    await prune(db, NOW + 401 * DAY_MS);
    expect(await counts()).toEqual([0, 0, 0, 0]);
  });
}
