import { type Deck, MAX_DECK_NAME_LENGTH } from '../../content/decks/deck.ts';

const FACES_IN_NAME = 3;

/** A deck with no name is called after its first fronts, cut to the length that a name may have. */
export function nameOfDeck({ name, cards }: Deck): string {
  const fronts = cards.slice(0, FACES_IN_NAME).map(({ front }) => front);
  const characters = [...fronts.join(', ')];
  const isCut = cards.length > FACES_IN_NAME || characters.length >= MAX_DECK_NAME_LENGTH;
  return name || characters.slice(0, MAX_DECK_NAME_LENGTH - 1).join('') + (isCut ? '…' : '');
}
