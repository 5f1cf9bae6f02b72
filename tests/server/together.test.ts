// Shared boards and classes, through real sockets and a server that is killed.
import { BUILT_IN_DECKS } from '../../src/content/decks/built-in.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { replayMatch } from '../../src/game/match/match.ts';
import { partsOf } from '../../src/web/features/class/deck-parts.ts';
import { signUp, startMatch, until } from '../support/guests.ts';
import { test } from '../support/own-server.ts';

async function killAndComeBack(server, guests, code) {
  for (const guest of guests) guest.returnsTo = code;
  await server.kill('SIGKILL');
  await until(() => guests.every(({ socket }) => !socket));
  const restarted = await server.restart();
  await until(() => guests.every(({ socket }) => socket));
  return restarted;
}

test('two grab for the same pairs through a kill, and the history has the match that both saw', async ({
  expect,
  serve,
}) => {
  const server = await serve();
  const guests = await signUp(server.url, 2);
  const code = await startMatch(guests, { ...DEFAULT_OPTIONS, format: 'grab', size: 'small' });
  await Promise.all(guests.map((guest) => guest.takePairs(3)));
  await killAndComeBack(server, guests, code);
  await Promise.all(guests.map((guest) => guest.takePairs()));
  const [played] = (await guests[0].call('profile')).history;
  const match = replayMatch(await guests[0].call('match-record', { id: played.id }));
  expect(match.players[0].pairs + match.players[1].pairs).toBe(24);
  expect(played).toMatchObject({ ...match.standings[0], ratingChange: null });
  for (const guest of guests) expect(guest.match).toEqual(match);
});

test('a class keeps its deck, names, latecomer and pairs through a kill, and its results through another', async ({
  expect,
  serve,
}) => {
  let server = await serve();
  const everyone = await signUp(server.url, 4);
  const [host, ann, bo, late] = everyone;
  const { code } = await host.call('create-room', { kind: 'class' });
  for (const guest of [ann, host, bo]) await guest.join(code);
  const cards = BUILT_IN_DECKS.characters.cards.slice(0, 16);
  for (const part of partsOf({ name: '识字', cards })) host.send(part);
  host.send({ type: 'ready', ready: true });
  await until(() => ann.running);
  await ann.takePairs(10);
  await late.join(code);
  await late.takePairs(2);
  host.send({ type: 'rename', id: late.id, name: '小迟' });
  await until(() => late.client.view.seats[0].name === '小迟');

  server = await killAndComeBack(server, everyone, code);
  await ann.takePairs();
  host.send({ type: 'end-match' });
  await until(() => everyone.every(({ client }) => client.progress.over));
  const { progress } = host.client;
  expect(progress.players).toMatchObject([
    { id: ann.id, pairs: 16, ms: expect.any(Number) },
    { name: '小迟', pairs: 2, ms: null },
    { id: bo.id, pairs: 0 },
  ]);
  expect(progress.cards).toHaveLength(16);

  host.client.progress = null;
  await killAndComeBack(server, [host], code);
  await until(() => host.client.progress);
  expect(host.client.progress).toEqual(progress);
  expect((await ann.call('profile')).history).toEqual([]);
});
