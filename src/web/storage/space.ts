// Whether another game may begin, and what the player can delete when there is no room.
// Nothing that is unfinished, or that the player made, is ever deleted for them.
import { hasRoomFor, idsIn, ROOM_FOR_PROGRESS, sizeOf } from './store.ts';

export const MAX_SAVES = 200;
/** A new game begins only if this many characters are free. The longest campaign takes about 70,000. */
const ROOM_FOR_A_GAME = 150_000;

export type Clutter = 'saves' | 'decks';

/** What takes the most room, if deleting it would make room for a game. */
export function clutter(): Clutter | undefined {
  const [saves, decks] = [sizeOf('save') + sizeOf('log'), sizeOf('deck')];
  if (saves + decks < ROOM_FOR_PROGRESS + ROOM_FOR_A_GAME) return undefined;
  return saves >= decks ? 'saves' : 'decks';
}

/**
 * What stands in the way of a new game. Where the storage is blocked, or something else has filled it,
 * the player could do nothing about it, so the game begins and is not saved.
 */
export function whyNoNewGame(): 'too-many' | Clutter | undefined {
  if (idsIn('save').length >= MAX_SAVES) return 'too-many';
  return hasRoomFor(ROOM_FOR_PROGRESS + ROOM_FOR_A_GAME) ? undefined : clutter();
}
