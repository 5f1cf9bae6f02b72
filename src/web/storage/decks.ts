// The player's own decks. Each goes by its content, so one that arrives twice, by link or import, is kept once.
import type { Deck } from '../../content/decks/deck.ts';
import { DECK_VERSION, keptDeckSchema } from '../../formats/deck.ts';
import { digest } from '../../game/digest.ts';
import { idsIn, readGroup, removeStored, writeStored } from './store.ts';

/** No deck is ever deleted to make room. */
export const MAX_DECKS = 100;

export interface OwnDeck extends Deck {
  readonly id: string;
  readonly savedAt: number;
}

export function idOfDeck({ name, cards }: Deck): string {
  return digest(JSON.stringify([name, ...cards.map(({ front, back }) => [front, back])]));
}

/** Latest first. */
export function listDecks(): OwnDeck[] {
  return readGroup('deck', keptDeckSchema).sort((one, other) => other.savedAt - one.savedAt);
}

export function hasRoomForDeck(deck: Deck): boolean {
  return idsIn('deck').length < MAX_DECKS || idsIn('deck').includes(idOfDeck(deck));
}

/** Says whether it is safely stored. */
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
