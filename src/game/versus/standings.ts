// Who has won a match, and in what order the rest came.
import type { Racer } from './racer.ts';

export type Outcome = 'won' | 'lost' | 'draw';

export interface Standing {
  /** From 1. Equals share a place. */
  readonly place: number;
  readonly outcome: Outcome;
}

export function isDecided(racers: readonly Racer[], sides: readonly number[]): boolean {
  if (racers.some(({ status }) => status === 'cleared')) return true;
  const lastSide = sides[racers.findIndex(({ status }) => status === 'in')];
  if (racers.some(({ status }, seat) => status === 'in' && sides[seat] !== lastSide)) return false;
  const stillIn = racers.filter(({ status }) => status === 'in');
  const toBeat = racers.filter(({ status }, seat) => status === 'out' && sides[seat] !== lastSide);
  return (
    stillIn.length === 0 || stillIn.some((racer) => toBeat.every((out) => racer.tilesLeft < out.tilesLeft))
  );
}

/** Below 0 when `one` is ahead. */
export function compareRacers(one: Racer, other: Racer): number {
  const leaving = Number(one.status === 'left') - Number(other.status === 'left');
  return leaving || one.tilesLeft - other.tilesLeft || one.reachedAt - other.reachedAt;
}

export function standingsOf(racers: readonly Racer[], sides: readonly number[]): Standing[] {
  const places = racers.map((racer) => 1 + racers.filter((other) => compareRacers(other, racer) < 0).length);
  const leadingSides = new Set(sides.filter((_, seat) => places[seat] === 1));
  const nobodyPlayed = racers.every(({ status, play }) => status !== 'in' && play.pairs === 0);
  const drawn = nobodyPlayed || leadingSides.size > 1;
  return racers.map(({ status }, seat) => {
    const leads = status !== 'left' && leadingSides.has(sides[seat]);
    return { place: places[seat], outcome: !leads ? 'lost' : drawn ? 'draw' : 'won' };
  });
}
