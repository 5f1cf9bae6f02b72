import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { EngineError } from './types.ts';

/** Gives a whole number from 0 to `bound` − 1. */
export type Random = (bound: number) => number;

/** Hashes a seed into the generator's four numbers, so that seeds which differ by one letter give unrelated deals. */
function stateFor(seed: string): number[] {
  return [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6].map((salt) => {
    let hash = salt;
    for (let index = 0; index < seed.length; index++) {
      hash = Math.imul(hash ^ seed.charCodeAt(index), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  });
}

export function seededRandom(seed: string): Random {
  if (typeof seed !== 'string') throw new EngineError('bad-seed', 'A seed is a string.');
  const generator = xoroshiro128plusFromState(stateFor(seed));
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
