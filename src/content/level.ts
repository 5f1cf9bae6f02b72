import { drawsTile } from '../engine/board.ts';
import type { Gravity } from '../engine/types.ts';
import type { Card } from './decks/deck.ts';

/** Every tile set has this many faces. */
export const FACE_COUNT = 42;
export const UNLIMITED = Number.POSITIVE_INFINITY;

/** What is allowed on a board. */
export interface Rules {
  /** Used in turn, one for each pair. */
  readonly gravity: readonly Gravity[];
  /** A clock that can run out, to which each pair gives back 3 s. */
  readonly timeMs: number;
  readonly hints: number;
  readonly shuffles: number;
  readonly undo: boolean;
  /** How many hints, and as many shuffles, clearing it earns for the next. */
  readonly earns?: number;
  /** A dead board is shuffled for nothing, or for one of the shuffles, or stays until it is undone. */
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

/** Cells to fill afresh: `o` is a tile, `.` a hole, and the rest terrain. */
export interface Layout {
  readonly layout: readonly string[];
  /** Used on an upright screen. */
  readonly uprightLayout?: readonly string[];
  readonly kinds: number;
  /** The kinds of the pairs that the deal holds besides: items, or all of a deck's. */
  readonly special?: readonly number[];
}

/** What to deal, and what is allowed. */
export interface Level extends Rules {
  readonly deal: Layout | WrittenBoard;
}

export function rectangle(rows: number, cols: number): string[] {
  return new Array(rows).fill('o'.repeat(cols));
}

/** About four tiles of each kind. */
export function kindsFor(layout: readonly string[], specialPairs = 0): number {
  const pairs = [...layout.join('')].filter(drawsTile).length / 2 - specialPairs;
  return Math.min(Math.ceil(pairs / 2), FACE_COUNT);
}
