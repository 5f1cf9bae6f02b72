// Turns a deck's boards into levels. The engine knows nothing of cards, and sees only their kinds.
import { type Level, type Rules, rectangle, UNLIMITED } from '../../content/level.ts';
import { kindKeys } from './kinds.ts';
import type { DeckBoard, DeckPlan } from './plan-schema.ts';

/** A grid may have spare cells. One is left empty in the middle, and two are left empty at opposite corners. */
function layoutOf({ rows, cols, cards }: DeckBoard): string[] {
  const last = rows * cols - 1;
  const holes = [[], [last / 2], [0, last]][rows * cols - 2 * cards.length];
  return rectangle(rows, cols).map((line, row) =>
    line.replace(/o/g, (tile, col) => (holes.includes(row * cols + col) ? '.' : tile)),
  );
}

/** The part of a level's rules that comes from its deck. A match adds these to rules of its own. */
export function deckRulesOf({ cards, wholeDeck, needsNoLink }: Partial<Rules> = {}): Partial<Rules> {
  return { cards, wholeDeck, needsNoLink };
}

/** A level for each board of the plan. */
export function deckLevels({ boards, links }: DeckPlan): Level[] {
  const wholeDeck = boards.flatMap(({ cards }) => cards);
  // A plan without `links` was played with its cards chained into kinds across the whole deck, and must replay so.
  const chainedKeyOf = links ? undefined : kindKeys(wholeDeck);
  return boards.map((board) => {
    const keys = board.cards.map(chainedKeyOf ?? kindKeys(board.cards));
    const kinds = [...new Set(keys)];
    const cards = board.cards.map((card, index) => ({ ...card, kind: kinds.indexOf(keys[index]) + 1 }));
    return {
      deal: { layout: layoutOf(board), kinds: 0, special: cards.map(({ kind }) => kind) },
      cards,
      wholeDeck,
      needsNoLink: links === 'any',
      gravity: ['none'],
      timeMs: UNLIMITED,
      hints: UNLIMITED,
      shuffles: 0,
      undo: false,
      rescue: 'free',
    };
  });
}
