import type { Gravity } from '../../engine/types.ts';

/** Each chapter is named after its theme. Settings hold these names. */
// biome-ignore format: one line
export const CHAPTER_IDS = ['meadow', 'garden', 'waterfall', 'mountain', 'harbour', 'snow', 'windmill', 'stars'] as const;
export type ChapterId = (typeof CHAPTER_IDS)[number];

export const CHAPTER_COUNT = CHAPTER_IDS.length;
export const LEVELS_PER_CHAPTER = 15;
export const LEVEL_COUNT = CHAPTER_COUNT * LEVELS_PER_CHAPTER;
/** The endless road goes on from the chapters to this level, whose number still fits on the map. */
export const LAST_LEVEL = 99_990;
/** This many of a chapter's stars open its tile set for every mode. */
export const STARS_FOR_TILES = 30;
/** A hand points out each move in this many levels at the start. */
export const LESSON_COUNT = 5;

/** The index of a level's chapter. Levels count from 1. The road goes on in stretches as long as a chapter. */
export function chapterOf(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_CHAPTER);
}

/** The chapter whose scenery and tiles a chapter has. The road's stretches pass through the eight in turn. */
export function sceneryOf(chapter: number): ChapterId {
  return CHAPTER_IDS[chapter % CHAPTER_COUNT];
}

export function isOnRoad(level: number): boolean {
  return level > LEVEL_COUNT;
}

export function isPuzzle(level: number): boolean {
  return !isOnRoad(level) && [5, 10].includes(placeOf(level));
}

export function levelsIn(chapter: number): number[] {
  return Array.from({ length: LEVELS_PER_CHAPTER }, (_, index) => chapter * LEVELS_PER_CHAPTER + index + 1);
}

/** A level's place in its chapter, from 1. */
export function placeOf(level: number): number {
  return level - chapterOf(level) * LEVELS_PER_CHAPTER;
}

export interface JourneyLevel {
  readonly name: { readonly en: string; readonly zh: string };
  /** One string for each row: `o` a tile, `*` a tile under ice, `#` stone, `x` a crate, `.` nothing. */
  readonly layout: readonly string[];
  readonly kinds: number;
  /** Each pair uses the next gravity, and the list starts again after its last. */
  readonly gravity: readonly Gravity[];
  readonly parSeconds: number;
  /** Only a chapter's last level has a clock that can run out. Each pair gives back 3 s. */
  readonly limitSeconds?: number;
  /** The kinds on the layout, for a puzzle or a lesson that is the same at every try. */
  readonly board?: readonly (readonly number[])[];
  readonly puzzle?: true;
}
