// Real samples of stored matches and rooms. `room-1` was written by the first release.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReplay } from '../../src/formats/replay-file.ts';
import { replayMatch } from '../../src/game/match/match.ts';
import { Simulation } from '../support/simulation.ts';

const text = (name) => readFileSync(`tests/fixtures/stored/${name}.json`, 'utf8');

function reopen(name, ids) {
  const world = new Simulation(name);
  world.stored = JSON.parse(text(name));
  world.crash();
  const pages = ids.map((id) => world.page(id).connect());
  world.run(1000);
  return { world, clients: pages.map(({ client }) => client) };
}

test.each([
  ['together', ['won 0', 'won 12']],
  ['grab', ['lost 1', 'won 11']],
  ['grab-teams', ['lost 2', 'won 3', 'lost 2', 'won 17']],
  ['everyone-finishes', ['won 8', 'lost 8']],
  ['head-start', ['lost 5', 'won 4']],
])('a %s replay of version 1 ends as it did', (name, expected) => {
  const { standings, players } = replayMatch(readReplay(text(`replay-${name}-1`)));
  expect(standings.map(({ outcome }, seat) => `${outcome} ${players[seat].pairs}`)).toEqual(expected);
});

test('a room whose options name no format goes on as a race', () => {
  const { world, clients } = reopen('room-1', ['ann', 'bo', 'cy']);
  expect(clients.map(({ follower }) => follower.mine.play.tilesLeft)).toEqual([84, 82, 82]);
  world.run(40_000);
  expect(world.results[0].players.map(({ place }) => place)).toEqual([3, 2, 1]);
});

test('a class of version 1 has its deck, names, pairs and misses', () => {
  const [host] = reopen('room-class-1', ['host', 'ann', 'late']).clients;
  expect(host.view.deck).toMatchObject({ name: '识字', size: 14 });
  expect(host.progress.players).toMatchObject([
    { name: 'ann', pairs: 9, misses: 1 },
    { name: '小迟', pairs: 2, misses: 0 },
  ]);
});
