import { drawsTile } from '../engine/board.ts';
import type { Gravity } from '../engine/types.ts';
import type { Card } from './decks/deck.ts';

/** Every tile set has this many faces. */
export const FACE_COUNT = 42;
export const UNLIMITED = Number.POSITIVE_INFINITY;

/** What is allowed on a board. */
export interface Rules {
  /** Each pair uses the next gravity of this list, which then starts again. */
  readonly gravity: readonly Gravity[];
  /** The time limit, or `UNLIMITED`. Each pair gives back 3 s of it. */
  readonly timeMs: number;
  readonly hints: number;
  readonly shuffles: number;
  readonly undo: boolean;
  /** Clearing the board earns this many hints, and as many shuffles, for the next one. */
  readonly earns?: number;
  /**
   * What happens to a board with no pair left: a free shuffle, a shuffle that uses one of the player's, or nothing
   * until the player undoes a move.
   */
  readonly rescue: 'free' | 'paid' | 'none';
  /** Any two tiles of one kind may be taken, whether or not a link joins them. */
  readonly needsNoLink?: boolean;
  /** Given when a deck is played. Each card is one pair, whose tiles show its front and back in place of a picture. */
  readonly cards?: readonly (Card & { readonly kind: number })[];
  /** The cards of every board of the game. One board has too few to tell which languages they are in. */
  readonly wholeDeck?: readonly Card[];
}

/** A board as it is written down: rows of kinds, and rows of terrain if it has any. */
export interface WrittenBoard {
  readonly board: readonly (readonly number[])[];
  readonly terrain?: readonly string[];
}

/**
 * Cells that get new tiles at each deal. In its rows `o` is a tile, `.` is an empty cell, and any other mark is
 * terrain.
 */
export interface Layout {
  readonly layout: readonly string[];
  /** This takes the place of `layout` on an upright screen. */
  readonly uprightLayout?: readonly string[];
  readonly kinds: number;
  /**
   * The deal holds one pair for each entry, besides its ordinary kinds. Items are dealt so, and so are all of a
   * deck's cards.
   */
  readonly special?: readonly number[];
}

/** What to deal, and what is allowed. */
export interface Level extends Rules {
  readonly deal: Layout | WrittenBoard;
}

export function rectangle(rows: number, cols: number): string[] {
  return new Array(rows).fill('o'.repeat(cols));
}

/** How many kinds to deal so that there are about four tiles of each. */
export function kindsFor(layout: readonly string[], specialPairs = 0): number {
  const pairs = [...layout.join('')].filter(drawsTile).length / 2 - specialPairs;
  return Math.min(Math.ceil(pairs / 2), FACE_COUNT);
}
