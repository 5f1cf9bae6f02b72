// The vocabulary of a match: what players ask for, and what its record holds.

import type { WrittenBoard } from '../../content/level.ts';
import type { ShapeChoice } from '../../content/shapes.ts';
import type { SizeId } from '../../content/sizes.ts';
import type { Gravity } from '../../engine/types.ts';
import type { DeckLinks, DeckPlan } from '../deck/plan-schema.ts';
import type { HeadStart } from '../head-start.ts';
import type { RecordOf } from '../record.ts';
import type { AddedPair, Pair, TileId } from '../tiles.ts';
import type { Format } from './formats.ts';
import { ITEM_RULES, type Item, type ItemUsedBy, isUsedBy, itemsUsedBy } from './items.ts';
import type { Bot } from './rivals.ts';

export const MAX_SEATS = 6;

/** The screens on which a match can run in the page. A saved match opens at the route of that name. */
export const VENUES = ['two', 'whiteboard', 'rivals'] as const;
export type Venue = (typeof VENUES)[number];

export interface MatchOptions {
  /** The default is a race. */
  readonly format?: Format;
  /** The size and the gravity apply only to a rectangle. A shape has its own size, and no gravity. */
  readonly size: SizeId;
  readonly gravity: Gravity;
  readonly shape: ShapeChoice;
  readonly items: boolean;
  /** The number of teams, or 0 if everyone plays for themselves. */
  readonly teams: 0 | 2 | 3;
  /** In Grab, a team's pairs add up. Older records lack this, and there the best single player wins for the team. */
  readonly teamTotals?: boolean;
  /** For a match on a deck. Left out, a right answer needs no link. */
  readonly deckLinks?: DeckLinks;
}

export const DEFAULT_OPTIONS: MatchOptions = {
  format: 'race',
  size: 'easy',
  gravity: 'none',
  shape: 'rectangle',
  items: false,
  teams: 0,
};

/** The moves whose whole result a player's page can work out by itself. With `item`, a compass pays for the hint. */
type PlainMove =
  /** A page in a room lists in `warnings` the attacks whose warning it was showing when the pair was taken. */
  | { readonly type: 'take'; readonly tiles: Pair; readonly warnings?: readonly number[] }
  | { readonly type: 'hint'; readonly tiles: Pair; readonly item?: boolean }
  | { readonly type: 'miss'; readonly tiles: Pair }
  | { readonly type: 'bomb'; readonly tile: TileId }
  | { readonly type: 'boost'; readonly item: ItemUsedBy<'boost'> }
  | { readonly type: 'attack'; readonly item: ItemUsedBy<'attack'>; readonly target: number };

type ShuffleMove = { readonly type: 'shuffle'; readonly item?: boolean };
/** The target's page sends this when an attack's warning has run out. That fixes where it falls among their moves. */
type LandMove = { readonly type: 'land'; readonly attack: number };

export type MatchMove = PlainMove | ShuffleMove | LandMove;

/** `seq` rises with each move that a page sends, so that one sent twice counts once. */
export type SentMove = MatchMove & { readonly seq: number };

/** A move with its random part filled in by the referee, or something that only the referee may do. */
export type CompletedMove =
  | PlainMove
  | (ShuffleMove & WrittenBoard)
  | (LandMove & { readonly added: readonly AddedPair[] })
  | ({ readonly type: 'rescue' } & WrittenBoard)
  /** `since` is when the connection died, which may be some seconds before the server found out. */
  | { readonly type: 'away'; readonly since: number }
  /** When the host ends a match early, each player who is still in gets a `stop`. */
  | { readonly type: 'back' | 'leave' | 'time-out' | 'stop' };

/** `at` is the referee's time since the start, in whole milliseconds. Only a move sent to a server has a `seq`. */
export type MatchAction = CompletedMove & {
  readonly seat: number;
  readonly at: number;
  readonly seq?: number;
};

export interface Player {
  readonly name: string;
  readonly avatar: number;
  readonly bot: Bot | null;
  /** Players of the same side win together. Without teams, each player has a side of their own. */
  readonly side: number;
  readonly headStart?: HeadStart;
  /** The board that they start on, if a head start makes it differ from the deal. */
  readonly start?: WrittenBoard;
  /** For a latecomer to a class, the match's time when they joined. */
  readonly startedAt?: number;
}

/** The options are those that were played, so a random shape has been chosen. The one log holds everybody's actions. */
export interface MatchRecord extends RecordOf<'match', MatchOptions, MatchAction> {
  readonly players: readonly Player[];
  /** Only a match that runs in the page has one. */
  readonly venue?: Venue;
  /** With a deck, the log's board is the first of its plan, and `laterBoards` are the rest as dealt. */
  readonly deck?: DeckPlan;
  readonly laterBoards?: readonly WrittenBoard[];
}

/** The move that spends an item. A hint shows `tiles`, a bomb goes to the first of them, and an attack to `target`. */
export function moveSpending(item: Item, tiles: Pair, target: number): MatchMove {
  if (isUsedBy(item, 'attack')) return { type: 'attack', item, target };
  if (isUsedBy(item, 'boost')) return { type: 'boost', item };
  const type = ITEM_RULES[item].action;
  if (type === 'bomb') return { type, tile: tiles[0] };
  return type === 'hint' ? { type, tiles, item: true } : { type: 'shuffle', item: true };
}

/** The item that a move spends, if any. */
export function itemSpentBy(move: MatchMove | CompletedMove): Item | undefined {
  if (move.type === 'attack' || move.type === 'boost') return move.item;
  const paid = move.type === 'bomb' || ('item' in move && move.item);
  return paid ? itemsUsedBy(move.type as 'bomb' | 'hint' | 'shuffle')[0] : undefined;
}
