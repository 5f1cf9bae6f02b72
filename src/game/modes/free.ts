// Free play: any board, with as much help as the player likes.
import * as v from 'valibot';
import { UNLIMITED, type WrittenBoard } from '../../content/level.ts';
import { wholeNumber } from '../schemas.ts';
import { type BoardOptions, dealKey, gravityEntry, unaidedRules } from './board.ts';
import { type Mode, oneLevel } from './mode.ts';
import { timedSummary } from './summary.ts';

/** The clock gives about as much for each pair as the easy campaign does, and a little to start with. */
export function timeFor({ board }: WrittenBoard): number {
  return 30_000 + (3500 * board.flat().filter(Boolean).length) / 2;
}

export const free: Mode<BoardOptions> = {
  optionsSchema: v.object({
    ...gravityEntry,
    timeMs: v.optional(wholeNumber()),
    hints: v.optional(wholeNumber()),
  }),
  nextLevel: oneLevel((options) => {
    const { timeMs = UNLIMITED, hints = UNLIMITED } = options;
    return { ...unaidedRules(options), timeMs, hints, shuffles: UNLIMITED, undo: true };
  }),
  summary: (played) => timedSummary(played, { contest: dealKey(played.record) }),
};
