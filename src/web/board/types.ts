import type { NearMiss } from '../../engine/near-miss.ts';
import type { Board, Cell, Gravity, Move } from '../../engine/types.ts';

export interface Position {
  /** The tiles' kinds, and the terrain. */
  readonly board: Board;
  /** The same grid, holding the tiles' identities. */
  readonly tiles: Board;
  /** The level's gravities, starting with that of the next pair. */
  readonly gravity: readonly Gravity[];
  readonly hint: readonly [number, number] | null;
}

/** Something to show that has already happened. Give it together with the position that it led to. */
export type Effect =
  | {
      readonly type: 'pair';
      readonly move: Move;
      readonly link: readonly Cell[];
      readonly kind: number;
      readonly streak: number;
      readonly last: boolean;
    }
  | { readonly type: 'blast'; readonly move: Move; readonly kind: number }
  | { readonly type: 'blocked'; readonly why: NearMiss; readonly rightAnswer?: boolean }
  | { readonly type: 'shuffle' };

export type CardFace = { readonly text: string } | { readonly kind: number };

/** A deck's faces. Two tiles of one kind show different text, so a face is found by the tile's identity. */
export interface Cards {
  /** Every face that the board was dealt with. */
  readonly texts: readonly string[];
  faceOf(tile: number): CardFace;
}

/** Another player's selection. */
export interface Mark {
  readonly tile: number;
  readonly colour: string;
}

/** Each is a `KeyboardEvent.code`. */
export type Keys = Readonly<Record<'up' | 'down' | 'left' | 'right' | 'pick', string>>;
