import { expect, test } from 'vitest';
import { BUILT_IN_DECKS } from '../../src/content/decks/built-in.ts';
import { GRAVITIES } from '../../src/engine/types.ts';
import { DEFAULT_OPTIONS, moveSpending } from '../../src/game/match/actions.ts';
import { opponentsOf, replayMatch, resumeMatch, seatAt, withActions } from '../../src/game/match/match.ts';
import { partsOf } from '../../src/web/features/class/deck-parts.ts';
import { nextTake } from '../support/matches.ts';
import { Simulation } from '../support/simulation.ts';

const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);

function chooseMove({ mine, confirmed, seat }, random) {
  const take = nextTake(mine);
  const [item] = mine.player.items;
  if (!take || random(40) === 0) return { type: 'shuffle', item: false };
  return item ? moveSpending(item, take.tiles, opponentsOf(confirmed, seat)[0] ?? (seat + 1) % 2) : take;
}

function anyMishap(world, pages) {
  const page = pages[world.random(pages.length)];
  const luck = world.random(1000);
  if (luck < 4 && page.connection) page.drop();
  else if (luck < 7 && page.connection && page.client.view) page.reload();
  else if (luck < 10) page.connection?.[luck === 7 ? 'up' : 'down'].push(world.now + 6000, () => {});
  else if (luck === 10) world.crash();
}

function itemRace(seed) {
  return {
    ...DEFAULT_OPTIONS,
    items: true,
    gravity: GRAVITIES[seed % GRAVITIES.length],
    teams: seed % 3 ? 0 : 2,
    shape: seed % 5 ? 'rectangle' : 'random',
  };
}

/** Three people, a bot and a watcher play a match to its end. `mishap` may strike at each step. */
function playMatch(seed, weather, mishap = (_world, _pages) => {}, options = itemRace(seed)) {
  const world = new Simulation(String(seed));
  const players = ['ann', 'bo', 'cy'].map((id) => world.page(id).connect());
  const pages = [...players, world.page('watcher').connect(true)];
  players[0].send({ type: 'options', options });
  players[0].send({ type: 'add-bot', rival: 'chipmunk' });
  for (const page of players) page.send({ type: 'ready', ready: true });
  world.run(200);
  world.weather = weather;
  const shown = players.map(() => []);
  const reconnect = () =>
    pages.map((page, index) => page.connection || world.random(30) > 0 || page.connect(index === 3));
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
  return { pages, shown, taken, record, actions: record.logs[0].actions };
}

test.each(SEEDS)('under lag and doubling, no attack undoes a pair that was seen taken (seed %i)', (seed) => {
  const { pages, shown, taken, actions } = playMatch(seed, { lag: 900, doubled: 20 });
  expect(actions.some(({ type }) => type === 'attack')).toBe(true);
  expect(pages.map(({ lost }) => lost.length)).toEqual([0, 0, 0, 0]);
  // Only pairs still on their way when the match ended are missing.
  for (const [seat, pairs] of taken.entries()) expect(pairs).toEqual(shown[seat].slice(0, pairs.length));
});

test.each(SEEDS)(
  'under stalls, drops, reloads and crashes, every page ends with the server’s match (seed %i)',
  (seed) => {
    const { pages, shown, taken } = playMatch(seed, { lag: 400, doubled: 10 }, anyMishap);
    for (const [seat, pairs] of taken.entries()) {
      expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
      // A pair goes missing from the middle only where the page said so.
      if (pages[seat].lost.length === 0) expect(pairs).toEqual(shown[seat].slice(0, pairs.length));
    }
  },
);

// Everyone goes for the same pair, so most are contested.
test.each(SEEDS.slice(0, 20))(
  'on a shared board all pages agree, and no tile is taken twice (seed %i)',
  (seed) => {
    const options = {
      ...DEFAULT_OPTIONS,
      format: seed % 2 ? 'grab' : 'together',
      shape: seed % 3 ? 'rectangle' : 'random',
    };
    const { pages, shown, taken, actions, record } = playMatch(
      seed,
      { lag: 600, doubled: 10 },
      anyMishap,
      options,
    );
    const tiles = actions.flatMap((action) => (action.type === 'take' ? action.tiles : []));
    expect(tiles).toHaveLength(record.logs[0].board.flat().filter(Boolean).length);
    expect(new Set(tiles).size).toBe(tiles.length);
    expect(pages.flatMap(({ lost }) => lost).length).toBeGreaterThan(0);
    for (const [seat, pairs] of taken.entries()) {
      // Each pair that a page showed either counted or was given back.
      const settled = [...pairs, ...pages[seat].lost];
      expect(new Set(settled.map(String))).toEqual(new Set(shown[seat].map(String)));
    }
  },
);

test.each(SEEDS.slice(0, 8))(
  'in a class, each pupil ends with the board that the server has (seed %i)',
  (seed) => {
    const world = new Simulation(String(seed), 'class');
    const [host, ...pupils] = ['host', 'ann', 'bo', 'cy', 'late'].map((id) => world.page(id));
    const pages = [host, ...pupils];
    for (const page of pages.slice(0, -1)) page.connect();
    if (seed % 2)
      for (const part of partsOf({ name: '', cards: BUILT_IN_DECKS['sums-10'].cards })) host.send(part);
    host.send({ type: 'ready', ready: true });
    world.run(5000);
    world.weather = { lag: 400, doubled: 10 };
    const reconnect = () => pages.map((page) => page.connection || world.random(30) > 0 || page.connect());
    while (!host.client.progress?.over) {
      world.run(1000, () => {
        for (const { client } of pupils) {
          const move = client.follower && world.random(15) === 0 && nextTake(client.follower.mine);
          if (move) client.play(move, world.now);
        }
        anyMishap(world, pages);
        reconnect();
      });
    }
    world.run(20_000, reconnect);
    const { state, actions } = world.stored;
    const match = resumeMatch(withActions(state.match.record, actions));
    expect(host.client.progress).toMatchObject({ count: 4, finished: 4 });
    for (const { client, player } of pupils) {
      const seat = state.match.ids.indexOf(player.id);
      expect(client.follower.mine).toEqual({
        ...seatAt(match, seat),
        player: { ...match.players[seat], board: 0 },
      });
      expect(client.progress.players.find(({ id }) => id === player.id).place).toBe(
        match.standings[seat].place,
      );
    }
  },
);
