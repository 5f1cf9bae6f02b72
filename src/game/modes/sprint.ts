// The sprint: three small boards on one clock, with no help and no pause. The lowest time wins.

import * as v from 'valibot';
import { type Layout, rectangle, type WrittenBoard } from '../../content/level.ts';
import { dealLevel, fitsLayout, readBoard } from '../dealing.ts';
import type { SoloAction } from '../play.ts';
import { lastActionAt, MAX_ACTIONS } from '../record.ts';
import { boardEntries, listOf, soloActionSchema } from '../schemas.ts';
import { unaidedRules } from './board.ts';
import type { Mode } from './mode.ts';
import { timedSummary } from './summary.ts';

export const SPRINT_BOARDS = 3;
export const SPRINT_CONTEST = 'sprint';
/** The clock stands still for this long between two boards, so that the last pair's link can be seen. */
export const BETWEEN_BOARDS_MS = 300;

const LAYOUT: Layout = { layout: rectangle(6, 8), uprightLayout: rectangle(8, 6), kinds: 12 };
const RULES = unaidedRules({ gravity: 'none' });

export interface SprintOptions {
  /** The boards, where a server dealt them or a ghost played them. Otherwise each is dealt as it comes. */
  readonly deals?: readonly WrittenBoard[];
  /** The name that the server gave a run that it is timing. */
  readonly run?: string;
  /** The actions, board by board, of a run to race. */
  readonly ghost?: readonly (readonly SoloAction[])[];
}

export function dealSprint(seed: string): WrittenBoard[] {
  return Array.from({ length: SPRINT_BOARDS }, (_, board) =>
    dealLevel({ ...RULES, deal: LAYOUT }, seed + board),
  );
}

const dealSchema = v.pipe(
  v.object({ board: boardEntries.board }),
  v.check((deal) => fitsLayout(readBoard(deal), LAYOUT)),
);

export const sprint: Mode<SprintOptions> = {
  optionsSchema: v.object({
    deals: v.optional(listOf(dealSchema, SPRINT_BOARDS, SPRINT_BOARDS)),
    run: v.optional(v.pipe(v.string(), v.maxLength(40))),
    ghost: v.optional(listOf(listOf(soloActionSchema, MAX_ACTIONS), SPRINT_BOARDS, SPRINT_BOARDS)),
  }),
  nextLevel: ({ deals }, { length }) =>
    length < SPRINT_BOARDS ? { ...RULES, deal: deals?.[length] ?? LAYOUT } : null,
  /** A ghost's boards can be studied in its replay, so a race against one sets no best. */
  summary(played) {
    const { ghost } = played.record.options;
    const summary = timedSummary(played, { stars: [], contest: ghost ? undefined : SPRINT_CONTEST });
    const ghostMs = ghost?.reduce((ms, actions) => ms + lastActionAt(actions), 0) ?? Number.POSITIVE_INFINITY;
    return summary.outcome && summary.total.value >= ghostMs ? { ...summary, outcome: 'lost' } : summary;
  },
  nextLevelAfterMs: BETWEEN_BOARDS_MS,
  neverCalm: true,
  unpausable: true,
  neverSaved: true,
};
