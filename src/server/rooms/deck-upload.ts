import type { Card, Deck } from '../../content/decks/deck.ts';
import type { DeckPart } from '../../protocol/messages.ts';

/** Puts a deck together from its parts. One that comes out of turn drops what there was. */
export class DeckUpload {
  private cards: readonly Card[] = [];

  /** Gives the deck, once it is whole. */
  add({ name, total, from, cards }: DeckPart): Deck | undefined {
    const earlier = this.cards.slice(0, from);
    const soFar = earlier.length === from ? [...earlier, ...cards] : [];
    this.cards = soFar.length < total ? soFar : [];
    return soFar.length === total ? { name, cards: soFar } : undefined;
  }
}
