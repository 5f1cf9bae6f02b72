import type { Deck } from '../../content/decks/deck.ts';
import type { MatchOptions, MatchRecord } from '../../game/match/actions.ts';
import type { Dismissal, ServerMessage } from '../../protocol/messages.ts';
import type { RatedPlayers } from '../store/matches.ts';
import type { RoomChange } from '../store/room-changes.ts';

export interface DeckToDeal {
  readonly deck: Deck;
  readonly options: MatchOptions;
  readonly seed: string;
}

/** All that a room needs from outside, so that a simulation can stand in for it. */
export interface RoomEnvironment {
  now(): number;
  /** Gives text that nobody can guess, for ids and seeds. */
  secret(): string;
  /** With no change, `onStored` is called once all of the room's earlier changes are stored. */
  store(change: RoomChange | null, onStored: (rated: RatedPlayers) => void): void;
  /** Deals a match with no players yet, away from the event loop. */
  dealDeck(request: DeckToDeal, onDealt: (record: MatchRecord) => void): void;
  /** Sends to one person, or with `null` to everyone in the room. */
  send(to: string | null, message: ServerMessage): void;
  dismiss(id: string, reason: Dismissal): void;
  close(): void;
}
