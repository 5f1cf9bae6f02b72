export const ATTACKS = ['obstacle', 'mirror', 'fog', 'freeze'] as const;
export const ITEMS = ['compass', 'shuffle', 'bomb', 'clock', 'shield', ...ATTACKS] as const;
export type Attack = (typeof ATTACKS)[number];
export type Item = (typeof ITEMS)[number];

/** The kinds of the item tiles, in the order of `ITEMS`. Records hold these numbers. */
export const ITEM_KINDS = ITEMS.map((_, index) => 101 + index);

export const MOST_ITEMS = 3;
export const CLOCK_BONUS_MS = 15_000;
export const OBSTACLE_PAIRS = 2;
export const CURSE_MS = { mirror: 8000, fog: 5000, freeze: 2000 } as const;
export type Curse = keyof typeof CURSE_MS;

/** How long an attack is announced before it lands, and how many pairs in that time parry it. */
export const WARNING_MS = 1500;
export const PAIRS_TO_PARRY = 2;

export function itemOfKind(kind: number): Item | undefined {
  return ITEMS[ITEM_KINDS.indexOf(kind)];
}

export function isAttack(item: Item): item is Attack {
  return (ATTACKS as readonly Item[]).includes(item);
}
