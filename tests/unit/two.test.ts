import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../src/engine/index.ts';
import { playOf, resumeGame } from '../../src/game/game.ts';
import { HEAD_STARTS } from '../../src/game/head-start.ts';
import { dealRace, offerAfter, TWO_SIZES } from '../../src/game/two.ts';
import { newDevice, takeAPair } from '../support/device.ts';

const playsOf = (records) => records.map((record) => playOf(resumeGame(record)));

test('both get the same deal, less their head start, and can clear it', () => {
  const shares = fc.constantFrom(...HEAD_STARTS);
  const property = fc.property(fc.constantFrom(...TWO_SIZES), shares, fc.string(), (size, share, seed) => {
    const [whole, ahead] = playsOf(dealRace(size, [0, share], seed));
    expect(ahead.tilesLeft).toBe(whole.tilesLeft - 2 * Math.floor((whole.tilesLeft / 2) * share));
    expect(ahead.board.cells.every((kind, cell) => !kind || kind === whole.board.cells[cell])).toBe(true);
    expect(solve(ahead.board, 'none').status).toBe('solved');
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test.each([
  ['a close race', [0, 0], 4, null],
  ['a clear win', [0, 0], 18, { player: 1, headStart: 0.25 }],
  ['a rout', [0, 0], 40, { player: 1, headStart: 0.5 }],
  ['a rout by one with a head start', [0.5, 0], 40, { player: 0, headStart: 0.25 }],
])('the offer after %s', (_, headStarts, tilesLeft, offer) => {
  const [winner, loser] = playsOf(dealRace('small', headStarts, 'seed'));
  expect(
    offerAfter(
      [
        { ...winner, status: 'cleared' },
        { ...loser, tilesLeft },
      ],
      headStarts,
    ),
  ).toEqual(offer);
});

test('a race of version 1 goes on from where it was, counts once for its winner, and stops the loser', async () => {
  const sample = (name) => [
    `lianliankan.${name}`,
    readFileSync(`tests/fixtures/stored/${name}-1.json`, 'utf8'),
  ];
  await newDevice(Object.fromEntries(['two', 'race'].map(sample))).openTab();
  const { Race } = await import('../../src/web/features/two/race.ts');
  const { readRace, readTwo } = await import('../../src/web/features/two/stored.ts');
  const race = new Race(readRace());
  const [panda, fox] = race.sessions;
  expect([panda.paused, fox.paused]).toEqual([true, true]);
  expect(race.plays).toMatchObject([
    { tilesLeft: 46, hints: 2 },
    { tilesLeft: 24, hints: 2 },
  ]);
  panda.setPaused(false);
  for (let pair = 0; pair < 12; pair++) takeAPair(fox);
  takeAPair(panda);
  race.stop();
  expect([race.winner.value, race.plays[0].tilesLeft, readRace()]).toEqual([1, 46, undefined]);
  expect(readTwo()).toMatchObject({ wins: [0, 1], headStarts: [0, 0.5] });
});
