// How far each pupil of a class has come. Pupils are sent this, and never each other's boards.
import { missesPerCard } from '../../game/deck/faces.ts';
import { type Match, seatsOf } from '../../game/match/match.ts';
import { playsOf, tilesToGo } from '../../game/match/seat.ts';
import { msTaken, standingsOf } from '../../game/match/standings.ts';
import { type ClassProgress, type PlayerProgress, PODIUM_PLACES } from '../../protocol/messages.ts';
import type { DealtMatch } from '../store/rooms.ts';
import type { RoomParts } from './views.ts';

/** The whole class's progress, as the teacher gets it. Pupils who have left or were removed are left out. */
export function progressOf(
  { round, ids, record }: DealtMatch,
  match: Match,
  { lobby, attendance }: RoomParts,
): ClassProgress {
  const counted = seatsOf(match)
    .map((seat, index) => ({ ...seat, id: ids[index], looks: record.players[index] }))
    .filter(({ id, player }) => player.status !== 'left' && !lobby.kicked.includes(id));
  const standings = standingsOf(counted);
  const over = match.standings !== null;
  const players = counted.map((seat, index): PlayerProgress => {
    const { id, looks, player } = seat;
    const plays = playsOf(seat);
    return {
      id,
      name: looks.name,
      avatar: looks.avatar,
      place: player.pairs > 0 ? standings[index].place : null,
      ...(over && { outcome: standings[index].outcome }),
      pairs: player.pairs,
      ms: tilesToGo(seat) === 0 ? msTaken(seat) : null,
      misses: plays.reduce((sum, { misses }) => sum + misses.length, 0),
      away: player.status === 'in' && !attendance.visits.has(id),
      ...(over && { cardMisses: plays.flatMap(missesPerCard).map(({ misses }) => misses) }),
    };
  });
  return {
    round,
    over,
    count: players.length,
    finished: players.filter(({ ms }) => ms !== null).length,
    pairs: match.deals.reduce((sum, { tilesLeft }) => sum + tilesLeft / 2, 0),
    players: players.sort(
      (one, other) => (one.place ?? Number.MAX_VALUE) - (other.place ?? Number.MAX_VALUE),
    ),
    cards: over ? (record.deck?.boards.flatMap(({ cards }) => cards) ?? []) : [],
  };
}

/** A pupil is sent only the first three and themselves, and nobody's misses but their own. */
export function progressFor(id: string, progress: ClassProgress): ClassProgress {
  const players = progress.players
    .filter((player, index) => index < PODIUM_PLACES || player.id === id)
    .map(({ cardMisses, ...player }) => (player.id === id ? player : { ...player, misses: 0 }));
  return { ...progress, players, cards: [] };
}
