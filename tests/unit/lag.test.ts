// What a slow connection may and may not cost a player, with the real room and the page's real logic.
import { expect, test } from 'vitest';
import { readReplay } from '../../src/formats/replay-file.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { ITEM_RULES } from '../../src/game/match/items.ts';
import { replayMatch } from '../../src/game/match/match.ts';
import { rowsFrom } from '../support/boards.ts';
import { nextTake } from '../support/matches.ts';
import { roomOf } from '../support/simulation.ts';

const { fog, shield } = ITEM_RULES;
const BOARD = [[fog.kind, fog.kind, shield.kind, shield.kind], ...rowsFrom('aabb ccdd eeff gghh')];

/** Both players hold a fog and a shield, and Ann has just attacked Bo. Messages take `delay` each way. */
function attacked(delay) {
  const { world, pages, act, start } = roomOf(['ann', 'bo']);
  const [ann, bo] = pages;
  act(ann, { type: 'options', options: { ...DEFAULT_OPTIONS, items: true } });
  start();
  world.stored.state.match.record.logs[0].board = BOARD;
  world.crash();
  for (const page of pages) page.connect();
  world.run(3500);
  const take = ({ client }) => expect(client.play(nextTake(client.follower.mine), world.now)).toBe(true);
  for (const page of [ann, ann, bo, bo]) take(page);
  world.run(500);
  world.weather = { delay };
  ann.client.play({ type: 'attack', item: 'fog', target: 1 }, world.now);
  return {
    world,
    bo,
    take: () => take(bo),
    awaitWarning() {
      while (bo.client.follower.mine.player.incoming.length === 0) world.run(50);
    },
    /** What Bo was told became of the attack, and whether the stored record says that it hit. */
    ending() {
      world.run(8000);
      const { players } = replayMatch(readReplay(JSON.stringify(world.room.match.record)));
      const told = bo.told.filter(({ type }) => ['parried', 'blocked', 'landed'].includes(type));
      return [[...new Set(told.map(({ type }) => type))].join(), 'fog' in players[1].cursedUntil];
    },
  };
}

test.each([0, 250, 500, 1000])(
  'with %i ms each way, the warning on the target’s screen decides a parry',
  (delay) => {
    const endingAfter = (...waits) => {
      const { world, take, awaitWarning, ending } = attacked(delay);
      awaitWarning();
      for (const wait of waits) {
        world.run(wait);
        take();
      }
      return ending();
    };
    expect([endingAfter(0, 100), endingAfter(1300, 150), endingAfter(1300, 250)]).toEqual([
      ['parried', false],
      ['parried', false],
      ['landed', true],
    ]);
  },
);

test('a pair taken before the warning showed is no part of a parry', () => {
  const { world, take, awaitWarning, ending } = attacked(500);
  world.run(700);
  take();
  awaitWarning();
  take();
  expect(ending()).toEqual(['landed', true]);
});

test.each(['parry', 'shield'])(
  'a %s that is stuck on its way to the server is never announced',
  (defence) => {
    const { world, bo, take, awaitWarning, ending } = attacked(100);
    awaitWarning();
    bo.connection.up.push(world.now + 5000, () => {});
    if (defence === 'shield') bo.client.play({ type: 'boost', item: 'shield' }, world.now);
    else for (let pair = 0; pair < 2; pair++) take();
    expect(ending()).toEqual(['landed', true]);
  },
);

test('an item that was earned is announced once', () => {
  const { bo } = attacked(0);
  expect(bo.told.filter(({ type, seat }) => type === 'earned' && seat === 1).map(({ item }) => item)).toEqual(
    ['fog', 'shield'],
  );
});

test.each(['race', 'everyone-finishes', 'together', 'grab'])(
  'in %s, a pair counts if it arrives up to 500 ms after the deadline',
  (format) => {
    const pairsIfLateBy = (ms) => {
      const { world, pages, act, start } = roomOf(['ann', 'bo']);
      const [{ client }] = pages;
      act(pages[0], { type: 'options', options: { ...DEFAULT_OPTIONS, format } });
      start();
      const { match } = world.room;
      world.now = match.clock.timeOf(match.state.players[0].deadline) - 50;
      world.weather = { delay: ms + 50 };
      expect(client.play(nextTake(client.follower.mine), world.now)).toBe(true);
      world.run(2000);
      return replayMatch(match.record).players[0].pairs;
    };
    expect([100, 450, 600].map(pairsIfLateBy)).toEqual([1, 1, 0]);
  },
);
