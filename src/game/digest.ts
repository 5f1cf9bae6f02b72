import { seededRandom } from '../engine/random.ts';

/** A short name for a text. Storage keys are made of these, so it must stay the same in every release. */
export function digest(text: string): string {
  return seededRandom(text)(2 ** 31).toString(36);
}
