import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { replayMatch } from '../../src/game/match/match.ts';
import { clearingActions } from '../support/campaigns.ts';
import { startCommand } from '../support/command.ts';
import { Guest, sendEveryoneHome, signUp, startMatch, startQuickMatch, until } from '../support/guests.ts';

const server = await startCommand(['--log-level', 'debug', '--time-zone', 'pacific/kiritimati']);
afterAll(() => {
  sendEveryoneHome();
  return server.stop();
});

let queueIsFree = Promise.resolve();

/** One pair at a time, or the queue would mix the players of two tests. */
async function quickPair() {
  const guests = await signUp(server.url, 2);
  const started = queueIsFree.then(() => startQuickMatch(guests));
  queueIsFree = started.catch(() => {});
  const [code, same] = await started;
  expect(code).toBe(same);
  return [...guests, code];
}

test.concurrent('the daily board is everyone’s, in the host’s zone, and ranks only a checked run', async () => {
  const [ann, bo] = await signUp(server.url, 2);
  const { day, record } = await ann.call('start-daily');
  expect(day).toBe(new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10));
  expect((await bo.call('start-daily')).record).toEqual(record);
  const finish = (guest, actions) =>
    guest.call('finish-daily', { day, record: { ...record, logs: [{ ...record.logs[0], actions }] } });
  const actions = clearingActions(record);
  await until(
    async () =>
      (await ann.call('start-daily')).elapsed > 5600 || new Promise((done) => setTimeout(done, 500)),
  );
  expect(await finish(bo, actions.slice(1))).toEqual({ error: 'bad-run' });
  const first = await finish(ann, actions);
  expect(first).toMatchObject({ mine: { place: 1 }, streak: 1, ranking: [{ id: ann.id }] });
  expect(await finish(ann, actions)).toEqual({ ...first, endsInMs: expect.any(Number) });
  // It was read at some moment between the two, and points at the zone's midnight.
  const [before, { endsInMs }, after] = [Date.now(), await ann.call('daily'), Date.now()];
  const readAt = Date.parse(day) + (24 - 14) * 3_600_000 - endsInMs;
  expect([before <= readAt, readAt <= after]).toEqual([true, true]);
});

test.concurrent('six players and a watcher end with one result, which is stored, and play again', async () => {
  const [watcher, ...players] = await signUp(server.url, 7);
  const code = await startMatch(players);
  expect(await watcher.join(code)).toEqual({ error: 'under-way' });
  await watcher.join(` ${code.toLowerCase()} `, true);
  await Promise.all(players.slice(1).map((player, index) => player.takePairs(5 - index)));
  await players[0].takePairs();
  await until(() => [watcher, ...players].every(({ match }) => match.standings));
  expect(watcher.match.standings.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6]);
  for (const { match } of players) expect(match).toEqual(watcher.match);

  const profile = await players[0].call('profile');
  expect(profile).toMatchObject({
    played: 1,
    wins: 1,
    bestMs: watcher.match.now,
    player: { rating: null },
    history: [{ outcome: 'won', ratingChange: null }],
  });
  const [{ id }] = profile.history;
  expect(replayMatch(await players[5].call('match-record', { id }))).toEqual(watcher.match);
  expect(await watcher.call('match-record', { id })).toEqual({ error: 'not-found' });

  for (const player of players) player.send({ type: 'ready', ready: true });
  await until(() => watcher.client.round === 2);
  expect(watcher.client.view.seats.map(({ wins }) => wins)).toEqual([1, 0, 0, 0, 0, 0]);
});

test.concurrent('a second tab takes over the seat and the board, and the first can no longer play', async () => {
  const [ann, bo] = await signUp(server.url, 2);
  const code = await startMatch([ann, bo]);
  await ann.takePairs(3);
  const tab = new Guest(server.url, ann.token, ann.id);
  await tab.join(code);
  await until(() => ann.heard.some(({ reason }) => reason === 'replaced'));
  ann.take();
  await bo.takePairs(1);
  expect([bo.match.plays[0].tilesLeft, bo.match.players[0].awaySince]).toEqual([78, null]);
  await tab.takePairs(4);
  expect(tab.client.follower.seat).toBe(0);
});

test.concurrent('a quick match is rated, and leaving it is losing', async () => {
  const [ann, bo] = await quickPair();
  await bo.takePairs(2);
  bo.send({ type: 'leave' });
  await until(() => ann.match.standings);
  const [won, lost] = await Promise.all(
    [ann, bo].map(async (guest) => (await guest.call('profile')).history[0]),
  );
  expect([won.outcome, lost.outcome, Math.sign(won.ratingChange), Math.sign(lost.ratingChange)]).toEqual([
    'won',
    'lost',
    1,
    -1,
  ]);
  expect(ann.client.ratings[ann.id]).toEqual({ rating: 1000 + won.ratingChange, change: won.ratingChange });
  const ranked = (await ann.call('ranking')).map(({ id }) => id);
  expect(ranked.filter((id) => [ann.id, bo.id].includes(id))).toEqual([ann.id, bo.id]);

  await bo.call('delete-profile');
  expect(await bo.call('profile')).toEqual({ error: 'unknown-player' });
  expect((await ann.call('profile')).history[0].others).toEqual([
    { id: null, name: '', bot: null, teammate: false },
  ]);
});

test.concurrent('namesakes are told apart in the ranking, in chat and in history', async () => {
  const [ann, bo] = await quickPair();
  for (const [guest, name] of [
    [ann, 'Ming'],
    [bo, 'ming'],
  ])
    await guest.call('change-profile', { name, avatar: 0 });
  bo.send({ type: 'leave' });
  await until(() => ann.match.standings);
  const ranked = (await ann.call('ranking')).filter(({ id }) => [ann.id, bo.id].includes(id));
  expect(ranked).toMatchObject([
    { id: ann.id, name: 'Ming' },
    { id: bo.id, name: 'ming (2)' },
  ]);
  const [{ id }] = (await ann.call('profile')).history;
  const { players } = await ann.call('match-record', { id });
  expect(players.map(({ name }) => name.toLowerCase())).toEqual(['ming', 'ming (2)']);

  const again = [ann, bo].map((guest) => new Guest(server.url, guest.token, guest.id));
  const { code } = await ann.call('create-room', { kind: 'public' });
  for (const guest of again) await guest.join(code);
  for (const guest of again) guest.send({ type: 'phrase', phrase: 'hello' });
  const speakers = () => again[0].heard.flatMap(({ type, from }) => (type === 'chat' ? from.name : []));
  await until(() => speakers().length === 2);
  expect(speakers().sort()).toEqual(['Ming', 'ming (2)']);
  for (const guest of again) guest.send({ type: 'leave' });
});

test.concurrent('deleting a profile frees its seat, and passes on the room', async () => {
  const [ann, bo] = await signUp(server.url, 2);
  const { code } = await ann.call('create-room', { kind: 'private' });
  for (const guest of [ann, bo]) await guest.join(code);
  await ann.call('delete-profile');
  await until(() => ann.heard.some(({ reason }) => reason === 'left') && bo.client.view.hostId === bo.id);
  expect(bo.client.view.seats).toMatchObject([{ id: bo.id }]);
});

test.concurrent('history marks teammates, and no opponent who lost alike', async () => {
  const players = await signUp(server.url, 5);
  const [host] = players;
  const { code } = await host.call('create-room', { kind: 'private' });
  for (const player of players) await player.join(code);
  host.send({ type: 'options', options: { ...host.client.view.options, teams: 3 } });
  await until(() => players.every(({ client }) => client.view.options.teams === 3));
  for (const player of players) player.send({ type: 'ready', ready: true });
  await until(() => host.running);
  await host.takePairs();
  const teammatesOf = async (player) =>
    (await player.call('profile')).history[0].others.flatMap(({ id, teammate }) => (teammate ? id : []));
  const ids = players.map(({ id }) => id);
  expect(await Promise.all(players.map(teammatesOf))).toEqual([[ids[3]], [ids[4]], [], [ids[0]], [ids[1]]]);
});

test.concurrent('a player who drops out of a quick match gets back into its room, and plays on', async () => {
  const [ann, bo, code] = await quickPair();
  await bo.takePairs(3);
  bo.hangUp();
  await until(() => ann.client.view.seats.some(({ online }) => !online));
  expect(await bo.join(code)).toHaveProperty('sessionId');
  await bo.takePairs(4);
  expect(bo.client.view.seats.map(({ online }) => online)).toEqual([true, true]);
});

test('a quick match with a bot is not rated', async () => {
  const [ann] = await signUp(server.url, 1);
  await ann.join((await ann.call('quick-match', { want: 'bot' })).code);
  await until(() => ann.running);
  ann.send({ type: 'leave' });
  await expect.poll(() => ann.call('profile')).toMatchObject({ played: 1, player: { rating: null } });
});

test('only public rooms are listed, and only while someone is in them', async () => {
  const [ann, bo] = await signUp(server.url, 2);
  const { code } = await ann.call('create-room', { kind: 'public' });
  await ann.join(code);
  await bo.join((await bo.call('create-room', { kind: 'private' })).code);
  await expect.poll(() => bo.call('rooms')).toMatchObject([{ code, seated: 1, playing: false }]);
  ann.send({ type: 'leave' });
  await expect.poll(() => bo.call('rooms')).toEqual([]);
  await expect.poll(() => bo.join(code)).toEqual({ error: 'not-found' });
});

test('a name is cleaned, stays text, and is refused when empty or long', async () => {
  const [ann] = await signUp(server.url, 1);
  const rename = (name) => ann.call('change-profile', { name, avatar: 3 });
  expect((await rename(" 𠮷田Ａ');--<b> ")).player).toMatchObject({ name: "𠮷田A');--<b>", avatar: 3 });
  expect(await rename(' \u200b ')).toEqual({ error: 'name-blank' });
  expect(await rename('x'.repeat(21))).toEqual({ error: 'bad-request' });
});

test('no token or chat reaches the log or the disk', async () => {
  const [ann] = await signUp(server.url, 1);
  await ann.join((await ann.call('create-room', { kind: 'private' })).code);
  ann.send({ type: 'text', text: 'a secret remark' });
  await until(() => ann.heard.some(({ type }) => type === 'chat'));
  const kept =
    server.output() +
    ['', '-wal'].map((end) => readFileSync(join(server.data, `lianliankan.db${end}`), 'latin1'));
  expect([ann.id, ann.token, 'secret remark'].map((text) => kept.includes(text))).toEqual([
    true,
    false,
    false,
  ]);
});
