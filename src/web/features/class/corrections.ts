// A class is sent a copy of its deck. This finds the teacher's corrections to that deck, so that they can be sent too.
import type { Deck } from '../../../content/decks/deck.ts';
import { classDeckSchema } from '../../../formats/class-result.ts';
import { idOfDeck, listDecks } from '../../storage/decks.ts';
import { readStored, removeStored, writeStored } from '../../storage/store.ts';

const KEY = 'class-deck';

/** Only the teacher's own decks can be corrected, so any other choice is not remembered. */
export function noteClassDeck(code: string, { name, cards }: Deck): void {
  const deck = { name, cards };
  const chosenId = idOfDeck(deck);
  if (listDecks().some((own) => idOfDeck(own) === chosenId))
    writeStored(KEY, { version: 1, code, date: Date.now(), deck });
  else removeStored(KEY);
}

/**
 * A deck has no identity but its content, so saving a correction replaces it with another deck. That one is taken
 * to be the deck saved since then that has most in common with it.
 */
export function correctedDeckOf(code: string): Deck | undefined {
  const sent = readStored(KEY, classDeckSchema);
  if (sent?.code !== code) return undefined;
  const own = listDecks();
  const sentId = idOfDeck(sent.deck);
  if (own.some((deck) => idOfDeck(deck) === sentId)) return undefined;
  const faces = new Set(sent.deck.cards.flatMap(({ front, back }) => [front, back]));
  const likeness = ({ name, cards }: Deck): number =>
    cards.filter(({ front, back }) => faces.has(front) || faces.has(back)).length +
    Number(name !== '' && name === sent.deck.name);
  return own
    .filter((deck) => deck.savedAt >= sent.date && likeness(deck) > 0)
    .sort((one, other) => likeness(other) - likeness(one))[0];
}
