// A challenge: a race against the ghost of an earlier run on the same board.

import * as v from 'valibot';
import { lastActionAt, MAX_ACTIONS } from '../record.ts';
import { listOf, soloActionSchema } from '../schemas.ts';
import {
  type BoardOptions,
  type BoardRecord,
  boardRecord,
  dealKey,
  gravityEntry,
  unaidedRules,
} from './board.ts';
import { type Mode, oneLevel } from './mode.ts';
import { timedSummary } from './summary.ts';

/** The start of a challenge against a run. */
export function againstGhost({ options: { gravity }, logs: [log] }: BoardRecord): BoardRecord {
  return boardRecord({ gravity, ghost: log.actions }, { ...log, actions: [], elapsed: 0 });
}

export function ghostTime({ ghost }: BoardOptions): number {
  return lastActionAt(ghost);
}

export const challenge: Mode<BoardOptions> = {
  optionsSchema: v.object({ ...gravityEntry, ghost: listOf(soloActionSchema, MAX_ACTIONS) }),
  nextLevel: oneLevel(unaidedRules),
  /** The ghost wins a tie. A run that loses to it can still be the player's own best on the board. */
  summary(played) {
    const summary = timedSummary(played, { contest: dealKey(played.record) });
    const isBeaten = summary.outcome && summary.total.value >= ghostTime(played.record.options);
    return isBeaten ? { ...summary, outcome: 'lost', stars: [] } : summary;
  },
  savedFromDeal: true,
};
