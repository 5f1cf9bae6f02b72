// Who has won a match, and in what order the rest came.
import type { Seat } from './seat.ts';

export type Outcome = 'won' | 'lost' | 'draw';

export interface Standing {
  /** From 1. Equals share a place. */
  readonly place: number;
  readonly outcome: Outcome;
}

export function isDecided(seats: readonly Seat[]): boolean {
  if (seats.some(({ player }) => player.status === 'cleared')) return true;
  const stillIn = seats.filter(({ player }) => player.status === 'in');
  const lastSide = stillIn[0]?.player.side;
  if (stillIn.some(({ player }) => player.side !== lastSide)) return false;
  const toBeat = seats.filter(({ player }) => player.status === 'out' && player.side !== lastSide);
  return (
    stillIn.length === 0 ||
    stillIn.some(({ play }) => toBeat.every((out) => play.tilesLeft < out.play.tilesLeft))
  );
}

/** Below 0 when `one` is ahead. */
export function compareSeats(one: Seat, other: Seat): number {
  const leaving = Number(one.player.status === 'left') - Number(other.player.status === 'left');
  return (
    leaving || one.play.tilesLeft - other.play.tilesLeft || one.player.reachedAt - other.player.reachedAt
  );
}

export function standingsOf(seats: readonly Seat[]): Standing[] {
  const places = seats.map((seat) => 1 + seats.filter((other) => compareSeats(other, seat) < 0).length);
  const leadingSides = new Set(
    seats.filter((_, index) => places[index] === 1).map(({ player }) => player.side),
  );
  const nobodyPlayed = seats.every(({ player, play }) => player.status !== 'in' && play.pairs === 0);
  const drawn = nobodyPlayed || leadingSides.size > 1;
  return seats.map(({ player }, index) => {
    const leads = player.status !== 'left' && leadingSides.has(player.side);
    return { place: places[index], outcome: !leads ? 'lost' : drawn ? 'draw' : 'won' };
  });
}
