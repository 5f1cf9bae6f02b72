import type { Person } from '../../formats/players.ts';
import type { ApiErrorCode, ListedRoom } from '../../protocol/api.ts';
import type { RoomView } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { LIMITS } from '../limits.ts';
import type { LobbyState } from '../store/rooms.ts';
import type { Attendance } from './attendance.ts';
import { givenName, hasFreeSeat, seatOf } from './lobby.ts';

export interface RoomParts {
  readonly code: string;
  readonly lobby: LobbyState;
  readonly attendance: Attendance;
  readonly playing: boolean;
}

export function watchersOf({ lobby, attendance }: RoomParts): Person[] {
  return [...attendance.visits.values()]
    .map(({ player }) => player)
    .filter(({ id }) => !seatOf(lobby, id) && id !== lobby.hostId);
}

export function viewOf(room: RoomParts): RoomView {
  const { kind, hostId, options, deck, kicked } = room.lobby;
  const seats = room.lobby.seats.map((seat) => ({
    ...seat,
    online: room.attendance.isHere(seat),
    ...(givenName(room.lobby, seat.id) && { named: true }),
    ...(givenName(room.lobby, seat.id)?.byHost && { renamed: true }),
  }));
  return {
    code: room.code,
    kind,
    hostId,
    options,
    deck: deck ? { name: deck.name, size: deck.cards.length, sample: deck.cards[0] } : null,
    seats,
    watchers: watchersOf(room),
    keptOut: kicked.length,
  };
}

export function listingOf({ code, lobby, attendance, playing }: RoomParts): ListedRoom | null {
  // With everyone only watching, the room goes by the first of them.
  const host = seatOf(lobby, lobby.hostId ?? '') ?? [...attendance.visits.values()][0]?.player;
  if (!policyOf(lobby).listed || !host || attendance.visits.size === 0) return null;
  return {
    playing,
    code,
    host: { id: host.id, name: host.name, avatar: host.avatar },
    seated: lobby.seats.length,
    options: lobby.options,
  };
}

/** Why a player may not come in, to play or to watch; `null` if they may. */
export function refusalToJoin(room: RoomParts, id: string, watch: boolean): ApiErrorCode | null {
  const { lobby, playing } = room;
  if (lobby.kicked.includes(id)) return 'kicked';
  if (seatOf(lobby, id) || id === lobby.hostId) return null;
  if (!policyOf(lobby).watchers) return hasFreeSeat(lobby) ? null : 'crowded';
  if (watch)
    return watchersOf(room).filter((other) => other.id !== id).length < LIMITS.watchersPerRoom
      ? null
      : 'crowded';
  if (playing) return 'under-way';
  return hasFreeSeat(lobby) ? null : 'full';
}
