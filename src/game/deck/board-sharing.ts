import type { Card } from '../../content/decks/deck.ts';
import { keyOf } from './kinds.ts';

/**
 * Returns a function that says whether one card of the deck may join others on a board.
 *
 * The deck calls two faces right if they are on one card, or on cards that share a face. On a board, only
 * cards that all share one face can be one kind. So 形 xíng and 行 háng must be kept apart if the deck also has
 * 行 xíng: as one kind they would make 形 with háng right, and as two they would make 行 with xíng wrong.
 */
export function boardSharing(cards: readonly Card[]): (card: Card, board: readonly Card[]) => boolean {
  const keys = new Map(cards.map((card) => [card, [keyOf(card.front), keyOf(card.back)]]));
  const keysOf = (card: Card): string[] => keys.get(card) ?? [];
  const answers = new Map<string, Set<string>>();
  for (const [front, back] of keys.values())
    for (const face of [front, back])
      answers.set(face, (answers.get(face) ?? new Set<string>()).add(front).add(back));
  // Each card's own faces, and every face that some card pairs with one of them.
  const reach = new Map(
    cards.map((card) => [card, new Set(keysOf(card).flatMap((face) => [...(answers.get(face) ?? [])]))]),
  );
  const areRelated = (one: Card, other: Card): boolean => {
    for (const face of reach.get(one) ?? []) if (reach.get(other)?.has(face)) return true;
    return false;
  };
  return (card, board) => {
    const related = board.filter((other) => areRelated(card, other));
    return keysOf(card).some((face) => related.every((other) => keysOf(other).includes(face)));
  };
}
