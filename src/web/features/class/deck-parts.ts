import type { Card, Deck } from '../../../content/decks/deck.ts';
import { type DeckPart, MAX_CLASS_DECK_BYTES } from '../../../protocol/messages.ts';

/** A part with this many bytes of cards, and the deck's name, fits in the largest message that the server takes. */
const CARD_BYTES_IN_PART = 6000;
/** A room takes a burst of this many requests, and the parts together are within its limit on a deck's size. */
const MOST_PARTS = MAX_CLASS_DECK_BYTES / CARD_BYTES_IN_PART;

export const NO_DECK: Deck = { name: '', cards: [] };

/** A deck as the messages that carry it, or `null` if they would be too many. */
export function partsOf({ name, cards }: Deck): DeckPart[] | null {
  const parts = [{ from: 0, cards: [] as Card[] }];
  let bytes = 0;
  for (const [from, { front, back }] of cards.entries()) {
    const size = new Blob([JSON.stringify({ front, back })]).size + 1;
    if (bytes + size >= CARD_BYTES_IN_PART) {
      parts.push({ from, cards: [] });
      bytes = 0;
    }
    parts[parts.length - 1].cards.push({ front, back });
    bytes += size;
  }
  return parts.length > MOST_PARTS
    ? null
    : parts.map((part) => ({ type: 'deck', name, total: cards.length, ...part }));
}
