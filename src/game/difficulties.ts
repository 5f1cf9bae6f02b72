export const DIFFICULTY_IDS = ['easy', 'normal', 'hard', 'expert'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export interface Difficulty {
  readonly rows: number;
  readonly cols: number;
  readonly kinds: number;
  readonly lives: number;
  readonly hints: number;
  readonly levelMs: number;
}

export const DIFFICULTIES: Record<DifficultyId, Difficulty> = {
  easy: { rows: 7, cols: 12, kinds: 21, lives: 2, hints: 4, levelMs: 180_000 },
  normal: { rows: 8, cols: 14, kinds: 28, lives: 3, hints: 6, levelMs: 210_000 },
  hard: { rows: 9, cols: 16, kinds: 36, lives: 4, hints: 8, levelMs: 240_000 },
  expert: { rows: 10, cols: 18, kinds: 42, lives: 5, hints: 10, levelMs: 270_000 },
};
