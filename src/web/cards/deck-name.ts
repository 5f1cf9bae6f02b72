import type { Deck } from '../../content/decks/deck.ts';

const FACES_IN_NAME = 3;

/** A deck with no name goes by its first faces. */
export function nameOfDeck({ name, cards }: Deck): string {
  const faces = cards.slice(0, FACES_IN_NAME).map(({ front }) => front);
  return name || `${faces.join(', ')}${cards.length > FACES_IN_NAME ? '…' : ''}`;
}
