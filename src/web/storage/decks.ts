// The player's own decks. A deck's id is a hash of its content, so a deck that arrives twice is kept only once.
import type { Deck } from '../../content/decks/deck.ts';
import { DECK_VERSION, keptDeckSchema } from '../../formats/deck.ts';
import { digest } from '../../game/digest.ts';
import { idsIn, readGroup, removeStored, writeStored } from './store.ts';

/** At this limit a new deck is refused. An old one is never deleted to make room. */
export const MAX_DECKS = 100;

export interface OwnDeck extends Deck {
  readonly id: string;
  readonly savedAt: number;
}

export function idOfDeck({ name, cards }: Deck): string {
  return digest(JSON.stringify([name, ...cards.map(({ front, back }) => [front, back])]));
}

/** Lists the decks with the most recently saved first. */
export function listDecks(): OwnDeck[] {
  return readGroup('deck', keptDeckSchema).sort((one, other) => other.savedAt - one.savedAt);
}

export function hasRoomForDeck(deck: Deck): boolean {
  return idsIn('deck').length < MAX_DECKS || idsIn('deck').includes(idOfDeck(deck));
}

/** Returns false if the browser had no room for the deck or would not store it. */
export function keepDeck(deck: Deck, savedAt = Date.now()): boolean {
  return writeStored(`deck.${idOfDeck(deck)}`, {
    version: DECK_VERSION,
    savedAt,
    name: deck.name,
    cards: deck.cards,
  });
}

export function removeDeck(id: string): void {
  removeStored(`deck.${id}`);
}
