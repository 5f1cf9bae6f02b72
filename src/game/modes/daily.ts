// The daily board: one try at the board that everyone has that day, on a clock that never stops.
import * as v from 'valibot';
import { type BoardOptions, gravityEntry, unaidedRules } from './board.ts';
import { type Mode, oneLevel } from './mode.ts';
import { timedSummary } from './summary.ts';

export const daily: Mode<BoardOptions> = {
  optionsSchema: v.object({ ...gravityEntry, day: v.pipe(v.string(), v.isoDate()) }),
  nextLevel: oneLevel(unaidedRules),
  summary: timedSummary,
  neverCalm: true,
  unpausable: true,
  savedFromDeal: true,
};
