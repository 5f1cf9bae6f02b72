// What the pages are shown of a room, and who may come in.
import type { ApiErrorCode, ListedRoom } from '../../protocol/api.ts';
import type { RoomView } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { LIMITS } from '../limits.ts';
import type { LobbyState } from '../store/rooms.ts';
import type { Attendance } from './attendance.ts';
import { hasFreeSeat, seatOf } from './lobby.ts';
import { givenName } from './names.ts';

export interface RoomParts {
  readonly code: string;
  readonly lobby: LobbyState;
  readonly attendance: Attendance;
  readonly playing: boolean;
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
    watchers: room.attendance.watchers(room.lobby),
    keptOut: kicked.length,
  };
}

export function listingOf({ code, lobby, attendance, playing }: RoomParts): ListedRoom | null {
  // If everyone is only watching, the room is listed under the name of the first watcher.
  const host = seatOf(lobby, lobby.hostId ?? '') ?? [...attendance.visits.values()][0]?.person;
  if (!policyOf(lobby).listed || !host || attendance.visits.size === 0) return null;
  return {
    playing,
    code,
    host: { id: host.id, name: host.name, avatar: host.avatar },
    seated: lobby.seats.length,
    options: lobby.options,
  };
}

/** Gives the reason why a person may not come in to play or to watch, or `null` if they may. */
export function refusalToJoin(room: RoomParts, id: string, watch: boolean): ApiErrorCode | null {
  const { lobby, playing } = room;
  if (lobby.kicked.includes(id)) return 'kicked';
  if (seatOf(lobby, id) || id === lobby.hostId) return null;
  if (!policyOf(lobby).watchers) return hasFreeSeat(lobby) ? null : 'crowded';
  if (watch)
    return room.attendance.watchers(lobby).filter((other) => other.id !== id).length < LIMITS.watchersPerRoom
      ? null
      : 'crowded';
  if (playing) return 'under-way';
  return hasFreeSeat(lobby) ? null : 'full';
}
