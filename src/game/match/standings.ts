// Who has won a match, and in what order the rest came.
import { type HeadStart, headStartToOffer } from '../head-start.ts';
import { type Seat, tilesToGo } from './seat.ts';

export type Outcome = 'won' | 'lost' | 'draw';

export interface Standing {
  /** The winner's place is 1. Players who did equally well share a place. */
  readonly place: number;
  readonly outcome: Outcome;
}

function isRaceDecided(seats: readonly Seat[], stillIn: readonly Seat[]): boolean {
  const lastSide = stillIn[0].player.side;
  if (stillIn.some(({ player }) => player.side !== lastSide)) return false;
  const toBeat = seats.filter(({ player }) => player.status === 'out' && player.side !== lastSide);
  // The last side must take a pair, so that a head start alone cannot win.
  return stillIn.some(({ play }) =>
    toBeat.every((out) => play.pairs > 0 && play.tilesLeft < out.play.tilesLeft),
  );
}

export function isDecided(seats: readonly Seat[]): boolean {
  const stillIn = seats.filter(({ player }) => player.status === 'in');
  if (stillIn.length === 0) return true;
  const { format, side } = stillIn[0].player;
  if (format.waitsForAll || format.rankedBy === 'nothing') return false;
  if (format.rankedBy === 'pairs')
    return seats.every(({ player }) => player.side === side || player.status === 'left');
  return seats.some(({ player }) => player.status === 'cleared') || isRaceDecided(seats, stillIn);
}

/** The time from the player's own start to their last pair. */
export function msTaken({ player }: Seat): number {
  return player.reachedAt - player.startedAt;
}

/** Below 0 when `one` is ahead. */
export function compareSeats(one: Seat, other: Seat): number {
  const leaving = Number(one.player.status === 'left') - Number(other.player.status === 'left');
  const { rankedBy } = one.player.format;
  if (leaving || rankedBy === 'nothing') return leaving;
  if (rankedBy === 'pairs') return other.player.pairs - one.player.pairs;
  return tilesToGo(one) - tilesToGo(other) || msTaken(one) - msTaken(other);
}

/** The pairs that a side has taken, including those of members who have since left. */
export function pairsOfSide(seats: readonly Seat[], side: number): number {
  return seats.reduce((sum, { player }) => sum + (player.side === side ? player.pairs : 0), 0);
}

export function placesOf(seats: readonly Seat[]): number[] {
  const ranked = seats.map(({ player, play }) => ({
    play,
    player: player.teamTotals ? { ...player, pairs: pairsOfSide(seats, player.side) } : player,
  }));
  return ranked.map((seat) => 1 + ranked.filter((other) => compareSeats(other, seat) < 0).length);
}

export function standingsOf(seats: readonly Seat[]): Standing[] {
  const places = placesOf(seats);
  const leadingSides = new Set(
    seats.filter((_, index) => places[index] === 1).map(({ player }) => player.side),
  );
  const nobodyPlayed = seats.every(({ player }) => player.status !== 'in' && player.pairs === 0);
  return seats.map(({ player: { status, side, format } }, index): Standing => {
    const place = places[index];
    if (status === 'left') return { place, outcome: 'lost' };
    if (format.rankedBy === 'nothing') return { place, outcome: status === 'cleared' ? 'won' : 'lost' };
    if (nobodyPlayed) return { place: 1, outcome: 'draw' };
    return { place, outcome: !leadingSides.has(side) ? 'lost' : leadingSides.size > 1 ? 'draw' : 'won' };
  });
}

/** For each seat, the head start that would make the next race closer. `had` are the head starts of this race. */
export function headStartsToOffer(seats: readonly Seat[], had: readonly HeadStart[]): (HeadStart | null)[] {
  const standings = standingsOf(seats);
  const first = standings.findIndex(({ place, outcome }) => place === 1 && outcome === 'won');
  return seats.map((seat, index) => {
    const { player, play } = seat;
    const beaten = first >= 0 && standings[index].outcome === 'lost' && player.status !== 'left';
    if (!beaten || player.format.sharedBoard || had[first] > had[index]) return null;
    const done = (2 * player.pairs) / (2 * player.pairs + play.tilesLeft);
    // A player who played on after the winner finished is assumed to have kept an even pace.
    const doneByThen = done * Math.min(1, msTaken(seats[first]) / Math.max(1, msTaken(seat)));
    return headStartToOffer(had[index], 1 - doneByThen);
  });
}
