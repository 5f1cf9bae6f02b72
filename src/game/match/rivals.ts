// The twelve computer players, slowest first, each with its pace and its habits. Records hold these names.
import { distance } from '../../engine/board.ts';
import type { Cell } from '../../engine/types.ts';

/** A pair that can be taken, as it looks on the board. */
export interface SeenPair {
  readonly ends: readonly [Cell, Cell];
  readonly isItem: boolean;
}

/** All that a habit may go by. A player's own screen shows each of these. */
export interface Sight {
  readonly rows: number;
  readonly cols: number;
  /** How many pairs the rival has taken. */
  readonly pairs: number;
  /** The share of its board that has gone, from 0 to 1. */
  readonly done: number;
  /** How many pairs it is ahead of the leading opponent. It is below zero when behind, or with no opponent. */
  readonly lead: number;
  readonly threatened: boolean;
  readonly handsFull: boolean;
  /** An attack of its own is on its way to its target. */
  readonly attacking: boolean;
  /** How long ago its target last took a pair. */
  readonly targetIdleMs: number;
}

export interface Rival {
  /** The average time that it takes for a pair, rests included. */
  readonly paceMs: number;
  /** It takes the pair for which this is least. Without this it tends to see a near pair first, as people do. */
  readonly order?: (pair: SeenPair, sight: Sight) => number;
  /** How long it looks for the next pair, as a multiple of its pace. */
  readonly rhythm?: (sight: Sight) => number;
  /** How long it rests before it starts to look, as a multiple of its pace. */
  readonly rest?: (sight: Sight) => number;
  /** Every pair takes it the same time. */
  readonly steady?: boolean;
  /** Whether to spend an attack now. Without this it spends one at once. */
  readonly attacks?: (sight: Sight) => boolean;
}

const spanOf = ({ ends }: SeenPair): number => distance(...ends);
const itemsFirst = (pair: SeenPair): number => (pair.isItem ? 0 : spanOf(pair));
const hurryToParry = ({ threatened }: Sight): number => (threatened ? 0.4 : 1);
/** An attack that is still held when the board is cleared has been wasted. */
const mustSpend = ({ handsFull, done }: Sight): boolean => handsFull || done > 0.75;

function depthOf({ row, col }: Cell, { rows, cols }: Sight): number {
  return Math.min(row, col, rows - 1 - row, cols - 1 - col);
}

const TABLE = {
  // It waits for whoever is behind, so that a small child who keeps going beats it.
  snail: {
    paceMs: 5000,
    order: spanOf,
    rest: ({ lead, pairs }) => (pairs && lead >= 0 ? 3 * (lead + 1) : 0),
  },
  turtle: {
    paceMs: 4100,
    steady: true,
    order: ({ ends: [one, other] }, sight) => depthOf(one, sight) + depthOf(other, sight),
  },
  sloth: { paceMs: 3400, rhythm: () => 0.55, rest: ({ pairs }) => (pairs % 6 === 5 ? 2.7 : 0) },
  chick: { paceMs: 2800, order: ({ ends: [one, other] }) => one.row + other.row },
  crab: { paceMs: 2300, order: ({ ends: [one, other] }) => one.col + other.col },
  penguin: { paceMs: 1900, order: ({ ends: [one, other] }) => -one.row - other.row },
  chipmunk: { paceMs: 1550, attacks: (sight) => sight.attacking || mustSpend(sight) },
  octopus: { paceMs: 1300, rhythm: ({ pairs }) => (pairs % 4 === 0 ? 3 : 1 / 3) },
  raccoon: { paceMs: 1050, order: itemsFirst },
  hedgehog: { paceMs: 870, rhythm: hurryToParry },
  eagle: { paceMs: 720, order: (pair) => -spanOf(pair), rhythm: ({ done }) => 1.35 - 0.8 * done },
  dragon: {
    paceMs: 600,
    order: itemsFirst,
    rhythm: hurryToParry,
    attacks: (sight) => sight.targetIdleMs > 1000 || mustSpend(sight),
  },
} satisfies Record<string, Rival>;

export type RivalId = keyof typeof TABLE;
export const RIVALS: Record<RivalId, Rival> = TABLE;
export const RIVAL_IDS = Object.keys(TABLE) as RivalId[];
/** This one plays at the pace of an adult who is new to the game. */
export const MIDDLING_RIVAL: RivalId = 'chick';

/** The first two releases had three levels of bot. Stored matches and rooms still name them. */
const OLD_LEVELS = { easy: 'turtle', normal: 'chick', hard: 'chipmunk' } as const;

/** A computer player, as a record or a stored room names it. */
export type Bot = RivalId | keyof typeof OLD_LEVELS;
export const BOTS = [...RIVAL_IDS, ...Object.keys(OLD_LEVELS)] as Bot[];

export function rivalOf(bot: Bot): RivalId {
  return bot in OLD_LEVELS ? OLD_LEVELS[bot as keyof typeof OLD_LEVELS] : (bot as RivalId);
}

/** Paces are compared by their ratio, since a tenth of a second is much at the top and nothing at the bottom. */
export function rivalNearest(paceMs: number): RivalId {
  const gapTo = (id: RivalId): number => Math.abs(Math.log(RIVALS[id].paceMs / Math.max(1, paceMs)));
  return RIVAL_IDS.reduce((nearest, id) => (gapTo(id) < gapTo(nearest) ? id : nearest));
}
