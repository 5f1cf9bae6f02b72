export type Direction = 'up' | 'down' | 'left' | 'right';
export type Region = 'all' | 'top' | 'bottom' | 'left' | 'right';
export type Slide = readonly [Region, Direction];

// biome-ignore format: a table
const SPLIT_VERTICAL: Slide[] = [['top', 'up'], ['bottom', 'down']],
  SPLIT_HORIZONTAL: Slide[] = [['left', 'left'], ['right', 'right']],
  GATHER_VERTICAL: Slide[] = [['top', 'down'], ['bottom', 'up']],
  GATHER_HORIZONTAL: Slide[] = [['left', 'right'], ['right', 'left']];

// biome-ignore format: a table
const TABLE = {
  none: [],
  down: [['all', 'down']],
  left: [['all', 'left']],
  'split-vertical': SPLIT_VERTICAL,
  'split-horizontal': SPLIT_HORIZONTAL,
  'gather-vertical': GATHER_VERTICAL,
  'gather-horizontal': GATHER_HORIZONTAL,
  'top-left-bottom-right': [['top', 'left'], ['bottom', 'right']],
  'left-down-right-up': [['left', 'down'], ['right', 'up']],
  outward: [...SPLIT_HORIZONTAL, ...SPLIT_VERTICAL],
  inward: [...GATHER_HORIZONTAL, ...GATHER_VERTICAL],
} satisfies Record<string, Slide[]>;

export type Gravity = keyof typeof TABLE;

/** Each gravity as the slides that it makes, in order. */
export const SLIDES: Record<Gravity, readonly Slide[]> = TABLE;

export const GRAVITIES = Object.keys(TABLE) as readonly Gravity[];
