import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { LAST_LEVEL, LEVEL_COUNT } from '../../src/content/journey/level.ts';
import { roadLevel, WAVE_LENGTH } from '../../src/content/journey/road/index.ts';
import { layoutBoard } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { settle } from '../../src/engine/gravity.ts';
import { readBackup } from '../../src/formats/backup-file.ts';
import { asReference } from '../support/boards.ts';
import { newDevice } from '../support/device.ts';
import { referenceClears } from '../support/reference.ts';

const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const NUMBERS = [...range(LEVEL_COUNT + 1, 150), ...range(LAST_LEVEL - 49, 50)];
const LEVELS = NUMBERS.map((number) => roadLevel(number));

test('a level of the road is symmetric, fits a phone, starts at rest and has at most two ideas', () => {
  for (const { layout, gravity } of LEVELS) {
    const shape = layoutBoard(layout);
    expect(layout.map((row) => [...row].reverse().join(''))).toEqual(layout);
    expect(shape.rows).toBeLessThanOrEqual(12);
    expect(shape.cols).toBeLessThanOrEqual(8);
    expect(settle(shape, gravity[0])).toEqual(shape);
    const terrains = new Set(layout.join('').match(/[#x*]/g));
    expect(terrains.size + Number(gravity[0] !== 'none')).toBeLessThanOrEqual(2);
  }
  expect(new Set(LEVELS.slice(0, 100).map(({ layout }) => layout.join())).size).toBe(100);
});

test('the road’s levels stay as players know them', () => {
  const levels = LEVELS.map(({ layout, gravity, kinds }) => [layout, gravity, kinds]);
  // Only a new picture or motif is meant to change this digest.
  expect(createHash('sha256').update(JSON.stringify(levels)).digest('hex').slice(0, 16)).toBe(
    '251b0ad668da921a',
  );
});

test('every level deals, and the reference rules agree that its proof clears it', () => {
  for (const [index, { layout, kinds, gravity }] of LEVELS.entries()) {
    const { board, solution } = deal({ layout, kinds, gravity, seed: String(index) });
    expect(referenceClears(asReference(board), solution, gravity), `level ${NUMBERS[index]}`).toBe(true);
  }
});

test('a level depends on its number alone', () => {
  expect(NUMBERS.slice(0, 20).reverse().map(roadLevel).reverse()).toEqual(LEVELS.slice(0, 20));
});

test('each wave begins with its quickest level, and ends with one at least twice as long', () => {
  for (let first = 0; first < LEVELS.length; first += WAVE_LENGTH) {
    const pars = LEVELS.slice(first, first + WAVE_LENGTH).map(({ parSeconds }) => parSeconds);
    expect(pars[0]).toBeLessThan(Math.min(...pars.slice(2)));
    expect(pars.at(-1)).toBeGreaterThanOrEqual(2 * pars[0]);
  }
});

test('the stars of 3,000 levels take under 6 KB, and an import keeps the best of each', async () => {
  const device = newDevice();
  const tab = await device.openTab();
  const stretches = Object.fromEntries(range(8, 200).map((stretch) => [stretch, '123'.repeat(5)]));
  tab.mergeRoadStars(stretches);
  tab.keepLevelBest(122, { stars: 1, ms: 1 });
  tab.keepLevelBest(LAST_LEVEL, { stars: 2, ms: 1 });
  expect(JSON.stringify(device.stored).length).toBeLessThan(6000);
  const exported = JSON.stringify(tab.makeBackup());

  const other = await newDevice().openTab();
  other.keepLevelBest(121, { stars: 3, ms: 1 });
  expect(other.mergeBackup(readBackup(exported))).toBe('imported');
  expect([121, 122, 3120, 3121, LAST_LEVEL].map(other.starsOn)).toEqual([3, 2, 3, 0, 2]);
  expect(other.allStars()).toBe(6004);
  expect(readBackup(exported.replace('123123', '923123'))).toMatchObject({ path: 'road.8' });
});
