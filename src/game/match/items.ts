// Each item, with its rule.

export const MOST_ITEMS = 3;
/** How long an attack is announced before it lands, and how many pairs in that time parry it. */
export const WARNING_MS = 1500;
export const PAIRS_TO_PARRY = 2;
/** How far from the pointer, in tiles, faces can be seen through fog. */
export const FOG_REACH = 2.3;

/** The parts of a player's state that an item can change. */
export interface Condition {
  /** The match's time at which the player's clock runs out. */
  readonly deadline: number;
  readonly shielded: boolean;
  readonly frozenUntil: number;
}

/** What a bot weighs before it spends an item. */
export interface Need extends Condition {
  readonly stuck: boolean;
  readonly handsFull: boolean;
  readonly msLeft: number;
}

export interface ItemRule {
  /** The kind of its tiles. Records hold this number. */
  readonly kind: number;
  /** The action that spends the item: a move on the board, a `boost` for oneself, or an `attack` on an opponent. */
  readonly action: 'hint' | 'shuffle' | 'bomb' | 'boost' | 'attack';
  readonly change?: (condition: Condition, at: number) => Partial<Condition>;
  readonly addsPairs?: number;
  /** How long the attack stays on its target's board. An attack that lasts is called a curse. */
  readonly curseMs?: number;
  /** While the curse lasts, a bot takes this many times as long to find a pair. */
  readonly slowsBot?: number;
  /** Says whether a bot should spend the item now. Without this, it spends the item at once. */
  readonly botWants?: (need: Need) => boolean;
}

const FREEZE_MS = 2000;

const RULES = {
  compass: { kind: 101, action: 'hint', botWants: ({ stuck, handsFull }) => stuck || handsFull },
  shuffle: { kind: 102, action: 'shuffle', botWants: ({ stuck }) => stuck },
  bomb: { kind: 103, action: 'bomb' },
  clock: {
    kind: 104,
    action: 'boost',
    change: ({ deadline }) => ({ deadline: deadline + 15_000 }),
    botWants: ({ msLeft, handsFull }) => msLeft < 12_000 || handsFull,
  },
  shield: {
    kind: 105,
    action: 'boost',
    change: () => ({ shielded: true }),
    botWants: ({ shielded }) => !shielded,
  },
  obstacle: { kind: 106, action: 'attack', addsPairs: 2 },
  mirror: { kind: 107, action: 'attack', curseMs: 8000, slowsBot: 1.25 },
  fog: { kind: 108, action: 'attack', curseMs: 5000, slowsBot: 1.8 },
  freeze: {
    kind: 109,
    action: 'attack',
    curseMs: FREEZE_MS,
    // The deadline moves on by the time spent frozen, so that a freeze never puts anyone out.
    change: ({ deadline, frozenUntil }, at) => ({
      frozenUntil: at + FREEZE_MS,
      deadline: deadline + at + FREEZE_MS - Math.max(at, frozenUntil),
    }),
  },
} as const satisfies Record<string, ItemRule>;

export type Item = keyof typeof RULES;
export type ItemUsedBy<Action> = {
  [Name in Item]: (typeof RULES)[Name]['action'] extends Action ? Name : never;
}[Item];

export const ITEM_RULES: Record<Item, ItemRule> = RULES;
export const ITEMS = Object.keys(RULES) as Item[];
export const ITEM_KINDS = ITEMS.map((item) => RULES[item].kind as number);

export function itemOfKind(kind: number): Item | undefined {
  return ITEMS[ITEM_KINDS.indexOf(kind)];
}

export function isUsedBy<Action extends ItemRule['action']>(
  item: Item,
  action: Action,
): item is ItemUsedBy<Action> {
  return ITEM_RULES[item].action === action;
}

export function itemsUsedBy<Action extends ItemRule['action']>(action: Action): ItemUsedBy<Action>[] {
  return ITEMS.filter((item): item is ItemUsedBy<Action> => isUsedBy(item, action));
}
