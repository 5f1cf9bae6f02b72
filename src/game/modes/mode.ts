import type * as v from 'valibot';
import type { Level, Rules } from '../../content/level.ts';
import type { Play } from '../play.ts';
import type { Played, Summary } from './summary.ts';

/** A level leaves out `deal` when the record already holds its board. */
export type ModeLevel = Rules & Partial<Pick<Level, 'deal'>>;

/** A way to play alone: all that its rules say, with nothing of how it looks. */
export interface Mode<Options = unknown> {
  /** Checks the options of a record that comes from storage, a file or a link. */
  readonly optionsSchema: v.GenericSchema<unknown, Options>;
  /** The level that follows the boards cleared so far, or `null` if there is none. */
  nextLevel(options: Options, cleared: readonly Play[]): ModeLevel | null;
  summary(played: Played<Options>): Summary;
  /** The score at any moment. It is left out where only time counts. */
  score?(plays: readonly Play[]): number;
  /** Each level starts by itself this long after the one before, and they all share one clock. */
  readonly nextLevelAfterMs?: number;
  /** Its shuffles are called lives, and asking for one with none left ends the game. */
  readonly lives?: boolean;
  /** It is ranked by its clock, so the Calm setting leaves it alone. */
  readonly neverCalm?: boolean;
  /** Its clock runs whether or not anyone is looking. */
  readonly unpausable?: boolean;
  /** It is saved before its first move, so that a reload cannot buy time to study the board. */
  readonly savedFromDeal?: boolean;
  /** The game is never saved, so leaving it ends it. */
  readonly neverSaved?: boolean;
}

/** The `nextLevel` of a mode that has a single level. */
export function oneLevel<Options>(levelFor: (options: Options) => ModeLevel): Mode<Options>['nextLevel'] {
  return (options, cleared) => (cleared.length === 0 ? levelFor(options) : null);
}
