// The vocabulary of a match: what players ask for, and what its record holds.
import type { Gravity } from '../../engine/types.ts';
import type { DifficultyId } from '../difficulties.ts';
import type { Pair, TileId } from '../play.ts';
import type { BoardLog, RECORD_VERSION } from '../record.ts';
import type { ShapeChoice } from '../shapes.ts';
import type { AddedPair } from './board-items.ts';
import type { Attack } from './items.ts';

export const MAX_SEATS = 6;
export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface MatchOptions {
  /** For a rectangle only: a shape has its own size, and no gravity. */
  readonly size: DifficultyId;
  readonly gravity: Gravity;
  readonly shape: ShapeChoice;
  readonly items: boolean;
  /** How many colours there are; 0 is everyone for themselves. */
  readonly teams: 0 | 2 | 3;
}

export const DEFAULT_OPTIONS: MatchOptions = {
  size: 'easy',
  gravity: 'none',
  shape: 'rectangle',
  items: false,
  teams: 0,
};

/** Moves whose whole result the player's page can work out. `item` pays with the compass. */
type PlainMove =
  | { readonly type: 'take'; readonly tiles: Pair }
  | { readonly type: 'hint'; readonly tiles: Pair; readonly item: boolean }
  | { readonly type: 'bomb'; readonly tile: TileId }
  | { readonly type: 'boost'; readonly item: 'clock' | 'shield' }
  | { readonly type: 'attack'; readonly item: Attack; readonly target: number };

type ShuffleMove = { readonly type: 'shuffle'; readonly item: boolean };
/** The target's word that an attack has reached them: it lands at this place among their moves. */
type LandMove = { readonly type: 'land'; readonly attack: number };

export type RacerMove = PlainMove | ShuffleMove | LandMove;

/** `seq` rises with each move that a page sends, so that one sent twice counts once. */
export type SentMove = RacerMove & { readonly seq: number };

/** A move with the server's part filled in, or something that only the server may do. */
export type Deed =
  | PlainMove
  | (ShuffleMove & { readonly board: number[][] })
  | (LandMove & { readonly added: readonly AddedPair[] })
  | { readonly type: 'rescue'; readonly board: number[][] }
  /** `since` is when the connection died, which may be some seconds before the server found out. */
  | { readonly type: 'away'; readonly since: number }
  | { readonly type: 'back' | 'leave' | 'time-out' };

/** `at` is the server's whole milliseconds since the start. Only a page's own moves have a `seq`. */
export type MatchAction = Deed & { readonly seat: number; readonly at: number; readonly seq?: number };

export interface Entrant {
  readonly name: string;
  readonly avatar: number;
  readonly bot: BotLevel | null;
  /** Those of one side win together. Without teams, each has their own. */
  readonly side: number;
}

export interface MatchRecord {
  readonly version: typeof RECORD_VERSION;
  readonly mode: 'match';
  /** As played: a random shape has been chosen, and a shape's gravity is `none`. */
  readonly options: MatchOptions;
  readonly players: readonly Entrant[];
  /** The one deal, and everybody's actions in the order in which the server took them. */
  readonly logs: readonly [BoardLog<MatchAction>];
}
