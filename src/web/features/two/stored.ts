import { raceSchema, type SavedRace, type Two, twoSchema } from '../../../formats/two.ts';
import { dealRace } from '../../../game/two.ts';
import { portrait } from '../../board/view.ts';
import { randomId } from '../../storage/random-id.ts';
import { readStored, removeStored, writeStored } from '../../storage/store.ts';

const DEFAULTS: Two = { version: 1, size: 'small', headStarts: [0, 0], faceToFace: null, wins: [0, 0] };

export function readTwo(): Two {
  return readStored('two', twoSchema) ?? DEFAULTS;
}

export function changeTwo(change: Partial<Two>): void {
  writeStored('two', { ...readTwo(), ...change });
}

export function isFaceToFace({ faceToFace }: Pick<Two, 'faceToFace'>): boolean {
  return faceToFace ?? portrait.value;
}

export function readRace(): SavedRace | undefined {
  return readStored('race', raceSchema);
}

export function saveRace(race: SavedRace): void {
  writeStored('race', race);
}

export function dropRace(): void {
  removeStored('race');
}

/** Deals a race as chosen, in place of any that was under way. */
export function newRace(): SavedRace {
  const { size, headStarts } = readTwo();
  const race: SavedRace = { version: 1, headStarts, records: dealRace(size, headStarts, randomId()) };
  saveRace(race);
  return race;
}
