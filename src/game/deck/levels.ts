// From a deck's boards to levels. A deck only changes faces: the engine sees kinds, as ever.
import type { Card } from '../../content/decks/deck.ts';
import { type Level, rectangle, UNLIMITED } from '../../content/level.ts';
import type { DeckBoard, DeckPlan } from './plan.ts';

/** Faces that differ only in a keyboard's full-width forms, or in an emoji's mark of colour, are one face. */
function keyOf(face: string): string {
  return face.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replaceAll('\ufe0f', '');
}

/** Gives the same key for all cards of `cards` that share a face, directly or through others. */
function kindKeys(cards: readonly Card[]): (card: Card) => string {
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

/** One cell too many is left out in the middle, and two at opposite corners. */
function layoutOf({ rows, cols, cards }: DeckBoard): string[] {
  const last = rows * cols - 1;
  const holes = [[], [last / 2], [0, last]][rows * cols - 2 * cards.length];
  return rectangle(rows, cols).map((line, row) =>
    line.replace(/o/g, (tile, col) => (holes.includes(row * cols + col) ? '.' : tile)),
  );
}

/** One for each board. A play under one of them shows its cards' faces. */
export function deckLevels({ boards }: DeckPlan): Level[] {
  const kindKeyOf = kindKeys(boards.flatMap(({ cards }) => cards));
  return boards.map((board) => {
    const keys = board.cards.map(kindKeyOf);
    const kinds = [...new Set(keys)];
    const cards = board.cards.map((card, index) => ({ ...card, kind: kinds.indexOf(keys[index]) + 1 }));
    return {
      deal: { layout: layoutOf(board), kinds: 0, special: cards.map(({ kind }) => kind) },
      cards,
      gravity: ['none'],
      timeMs: UNLIMITED,
      hints: UNLIMITED,
      shuffles: 0,
      undo: false,
      rescue: 'free',
    };
  });
}
