import type { Gravity } from '../../engine/types.ts';

export const CHAPTER_COUNT = 8;
export const LEVELS_PER_CHAPTER = 15;

export interface JourneyLevel {
  readonly name: { readonly en: string; readonly zh: string };
  /** One string for each row: `o` a tile, `*` a tile under ice, `#` stone, `x` a crate, `.` nothing. */
  readonly layout: readonly string[];
  readonly kinds: number;
  /** Each pair uses the next, round and round. */
  readonly gravity: readonly Gravity[];
  readonly parSeconds: number;
  /** Only a chapter's last level has a clock that can run out. Each pair gives back 3 s. */
  readonly limitSeconds?: number;
  /** The kinds on the layout, for a puzzle or a lesson that is the same at every try. */
  readonly board?: readonly (readonly number[])[];
  readonly puzzle?: true;
}
