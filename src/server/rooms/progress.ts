// How far each player of a class has come, which is all that they hear of one another.
import { missesPerCard } from '../../game/deck/faces.ts';
import { type Match, seatsOf } from '../../game/match/match.ts';
import { playsOf, tilesToGo } from '../../game/match/seat.ts';
import { msTaken, placesOf } from '../../game/match/standings.ts';
import { type ClassProgress, PODIUM_PLACES, type Runner } from '../../protocol/messages.ts';
import type { DealtMatch } from '../store/rooms.ts';
import type { RoomParts } from './views.ts';

/** With everyone in it, as the host gets it. Whoever has left or was sent away is not. */
export function progressOf(
  { round, ids, record }: DealtMatch,
  match: Match,
  { lobby, attendance }: RoomParts,
): ClassProgress {
  const counted = seatsOf(match)
    .map((seat, index) => ({ ...seat, id: ids[index], entrant: record.players[index] }))
    .filter(({ id, player }) => player.status !== 'left' && !lobby.kicked.includes(id));
  const places = placesOf(counted);
  const over = match.standings !== null;
  const runners = counted.map((seat, index): Runner => {
    const { id, entrant, player } = seat;
    const plays = playsOf(seat);
    return {
      id,
      name: entrant.name,
      avatar: entrant.avatar,
      place: places[index],
      pairs: player.pairs,
      ms: tilesToGo(seat) === 0 ? msTaken(seat) : null,
      misses: plays.reduce((sum, { misses }) => sum + misses.length, 0),
      away: player.status === 'in' && !attendance.members.has(id),
      ...(over && { cardMisses: plays.flatMap(missesPerCard).map(({ misses }) => misses) }),
    };
  });
  return {
    round,
    over,
    count: runners.length,
    finished: runners.filter(({ ms }) => ms !== null).length,
    pairs: match.deals.reduce((sum, { tilesLeft }) => sum + tilesLeft / 2, 0),
    runners: runners.sort((one, other) => one.place - other.place),
    cards: over ? (record.deck?.boards.flatMap(({ cards }) => cards) ?? []) : [],
  };
}

/** The leaders and the pupil themselves, and nobody's mistakes but their own. */
export function progressFor(id: string, progress: ClassProgress): ClassProgress {
  const runners = progress.runners
    .filter((runner, index) => index < PODIUM_PLACES || runner.id === id)
    .map(({ cardMisses, ...runner }) => (runner.id === id ? runner : { ...runner, misses: 0 }));
  return { ...progress, runners, cards: [] };
}
