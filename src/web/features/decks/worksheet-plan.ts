// What a 连一连 worksheet holds: the deck in exercises, each with its backs in another order.
import type { Card, Deck } from '../../../content/decks/deck.ts';
import { seededRandom, shuffled } from '../../../engine/random.ts';

/** A child can still follow this many crossing lines, and they fill the height of a page. */
const MOST_IN_EXERCISE = 10;

export interface Exercise {
  /** The left column has their fronts, in the deck's order. */
  readonly cards: readonly Card[];
  /** The right column, from the top. */
  readonly backs: readonly string[];
  /** For each card, every position in the right column that is right. `3+4` can be joined to either `7`. */
  readonly answers: readonly (readonly number[])[];
}

/** The same seed gives the same sheet, so a key that was printed last week still fits. */
export function planWorksheet({ cards: all }: Deck, seed: string): Exercise[] {
  const random = seededRandom(seed);
  const count = Math.ceil(all.length / MOST_IN_EXERCISE);
  const startOf = (exercise: number): number => Math.ceil((exercise * all.length) / count);
  return Array.from({ length: count }, (_, exercise) => {
    const cards = all.slice(startOf(exercise), startOf(exercise + 1));
    // Each row gets the back of the next row round a shuffled ring, so no back lies beside its own front.
    const ring = shuffled([...cards.keys()], random);
    const backs = cards.map((_, row) => cards[ring[(ring.indexOf(row) + 1) % ring.length]].back);
    const answers = cards.map(({ front }) =>
      backs.flatMap((back, row) =>
        all.some((card) => card.front === front && card.back === back) ? [row] : [],
      ),
    );
    return { cards, backs, answers };
  });
}
