import type { Card, Deck } from '../../content/decks/deck.ts';
import { type DeckPart, MAX_CLASS_DECK_BYTES } from '../../protocol/messages.ts';

/** Puts a deck together from its parts. A part that comes out of turn, or makes it too large, drops the upload. */
export class DeckUpload {
  private cards: readonly Card[] = [];

  /** Gives the deck, once it is whole. */
  add({ name, total, from, cards }: DeckPart): Deck | undefined {
    const earlier = this.cards.slice(0, from);
    const soFar = [...earlier, ...cards];
    const proper =
      earlier.length === from && Buffer.byteLength(JSON.stringify(soFar)) <= MAX_CLASS_DECK_BYTES;
    this.cards = proper && soFar.length < total ? soFar : [];
    return proper && soFar.length === total ? { name, cards: soFar } : undefined;
  }
}
