import type { Gravity } from '../engine/types.ts';

export const DIFFICULTIES = {
  easy: { rows: 7, cols: 12, kinds: 21, lives: 2, hints: 4, timeMs: 180_000 },
  normal: { rows: 8, cols: 14, kinds: 28, lives: 3, hints: 6, timeMs: 210_000 },
  hard: { rows: 9, cols: 16, kinds: 36, lives: 4, hints: 8, timeMs: 240_000 },
  expert: { rows: 10, cols: 18, kinds: 42, lives: 5, hints: 10, timeMs: 270_000 },
} as const;

export type DifficultyId = keyof typeof DIFFICULTIES;
export const DIFFICULTY_IDS = Object.keys(DIFFICULTIES) as DifficultyId[];

/** Stored campaigns are replayed against these two tables, so no number may change and no level may be added. */
export const CAMPAIGN_LEVELS: readonly { readonly gravity: Gravity; readonly bonus: number }[] = [
  { gravity: 'none', bonus: 100 },
  { gravity: 'down', bonus: 200 },
  { gravity: 'left', bonus: 400 },
  { gravity: 'split-vertical', bonus: 600 },
  { gravity: 'split-horizontal', bonus: 1000 },
  { gravity: 'gather-vertical', bonus: 1400 },
  { gravity: 'gather-horizontal', bonus: 2000 },
  { gravity: 'top-left-bottom-right', bonus: 2800 },
  { gravity: 'left-down-right-up', bonus: 3800 },
  { gravity: 'outward', bonus: 5000 },
  { gravity: 'inward', bonus: 6600 },
];
