import { expect, test } from 'vitest';
import { GRAVITIES } from '../../src/engine/types.ts';
import { DEFAULT_OPTIONS, moveSpending } from '../../src/game/match/actions.ts';
import { opponentsOf, replayMatch } from '../../src/game/match/match.ts';
import { nextTake } from '../support/matches.ts';
import { Simulation } from '../support/simulation.ts';

const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);

function chooseMove({ mine, confirmed, seat }, random) {
  const take = nextTake(mine);
  const [item] = mine.player.items;
  if (!take || random(40) === 0) return { type: 'shuffle', item: false };
  return item ? moveSpending(item, take.tiles, opponentsOf(confirmed, seat)[0] ?? (seat + 1) % 2) : take;
}

/** Three people, a bot and a watcher play a match with items to its end. `mishap` may strike at each step. */
function playMatch(seed, weather, mishap = (_world, _pages) => {}) {
  const world = new Simulation(String(seed));
  const players = ['ann', 'bo', 'cy'].map((id) => world.page(id).connect());
  const pages = [...players, world.page('watcher').connect(true)];
  const options = {
    ...DEFAULT_OPTIONS,
    items: true,
    gravity: GRAVITIES[seed % 11],
    teams: seed % 3 ? 0 : 2,
    shape: seed % 5 ? 'rectangle' : 'random',
  };
  players[0].send({ type: 'options', options });
  players[0].send({ type: 'add-bot', level: 'hard' });
  for (const page of players) page.send({ type: 'ready', ready: true });
  world.run(200);
  world.weather = weather;
  const shown = players.map(() => []);
  const reconnect = () =>
    pages.map((page, index) => page.link || world.random(30) > 0 || page.connect(index === 3));
  while (world.results.length === 0) {
    expect(world.now).toBeLessThan(600_000);
    world.run(1000, () => {
      for (const [seat, { client }] of players.entries()) {
        const move = client.follower && world.random(20) === 0 && chooseMove(client.follower, world.random);
        if (move && client.play(move, world.now) && move.type === 'take') shown[seat].push(move.tiles);
      }
      mishap(world, pages);
      reconnect();
    });
  }
  world.run(20_000, reconnect);
  const { record } = world.results[0];
  expect(world.results).toHaveLength(1);
  for (const { client } of pages) {
    expect(client.follower.confirmed).toEqual(replayMatch(record));
    expect(client.follower.unconfirmed).toEqual([]);
  }
  const taken = players.map((_, seat) =>
    record.logs[0].actions
      .filter((action) => action.seat === seat && action.type === 'take')
      .map(({ tiles }) => tiles),
  );
  return { pages, shown, taken, actions: record.logs[0].actions };
}

test.each(SEEDS)('under lag and doubling, no attack undoes a pair that was seen taken (seed %i)', (seed) => {
  const { pages, shown, taken, actions } = playMatch(seed, { lag: 900, doubled: 20 });
  expect(actions.some(({ type }) => type === 'attack')).toBe(true);
  expect(pages.map(({ undone }) => undone)).toEqual([0, 0, 0, 0]);
  // Only pairs still on their way when the match ended are missing.
  for (const [seat, pairs] of taken.entries()) expect(pairs).toEqual(shown[seat].slice(0, pairs.length));
});

test.each(SEEDS)(
  'under stalls, drops, reloads and crashes, every page ends with the server’s match (seed %i)',
  (seed) => {
    const { pages, shown, taken } = playMatch(seed, { lag: 400, doubled: 10 }, (world, all) => {
      const page = all[world.random(all.length)];
      const luck = world.random(1000);
      if (luck < 4 && page.link) page.drop();
      else if (luck < 7 && page.link && page.client.follower) page.reload();
      else if (luck < 10) page.link?.[luck === 7 ? 'up' : 'down'].push(world.now + 6000, () => {});
      else if (luck === 10) world.crash();
    });
    for (const [seat, pairs] of taken.entries()) {
      expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
      // A pair goes missing from the middle only where the page said so.
      if (pages[seat].undone === 0) expect(pairs).toEqual(shown[seat].slice(0, pairs.length));
    }
  },
);
