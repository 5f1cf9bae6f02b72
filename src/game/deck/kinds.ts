// Which cards of a deck are one kind.
import type { Card } from '../../content/decks/deck.ts';

/** Faces that differ only in a keyboard's full-width forms, or in an emoji's mark of colour, are one face. */
export function keyOf(face: string): string {
  return face.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replaceAll('\ufe0f', '');
}

/** Returns a function that gives one key to all of `cards` that share a face, directly or through others. */
export function kindKeys(cards: readonly Card[]): (card: Card) => string {
  const joined = new Map<string, string>();
  const rootOf = (face: string): string => {
    let root = keyOf(face);
    for (let next = joined.get(root); next !== undefined; next = joined.get(root)) root = next;
    return root;
  };
  for (const { front, back } of cards)
    if (rootOf(front) !== rootOf(back)) joined.set(rootOf(front), rootOf(back));
  return ({ front }) => rootOf(front);
}
