// The names that people go by in one room.
import type { Person } from '../../formats/players.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { amongOthers } from '../namesakes.ts';
import type { GivenName, LobbyState } from '../store/rooms.ts';
import type { Attendance } from './attendance.ts';
import { isTeacher } from './lobby.ts';

const MOST_GIVEN_NAMES = 200;

export function givenName({ names }: LobbyState, id: string): GivenName | undefined {
  return names?.find((given) => given.id === id);
}

/** A teacher may name anyone, and a pupil may name themselves until the teacher has. Says whether `by` may. */
export function giveName(lobby: LobbyState, by: string, id: string, name: string): boolean {
  const byHost = isTeacher(lobby, by);
  if (!byHost && (policyOf(lobby).hostPlays || by !== id || givenName(lobby, id)?.byHost)) return false;
  const others = lobby.names?.filter((given) => given.id !== id) ?? [];
  lobby.names = [...others, { id, name, byHost }].slice(-MOST_GIVEN_NAMES);
  return true;
}

/** Forgets the name that a pupil gave themselves. A name that the teacher gave stays. */
export function dropOwnName(lobby: LobbyState, id: string): void {
  lobby.names &&= lobby.names.filter((given) => given.id !== id || given.byHost);
}

/** Adds a number to the person's name if somebody else in the room has it. A teacher's name is never shown. */
export function toldApartIn<Someone extends Pick<Person, 'id' | 'name'>>(
  { lobby, attendance }: { readonly lobby: LobbyState; readonly attendance: Attendance },
  person: Someone,
): Someone {
  return amongOthers(person, [...lobby.seats.filter(({ bot }) => !bot), ...attendance.watchers(lobby)]);
}
