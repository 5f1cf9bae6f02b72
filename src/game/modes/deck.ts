// A deck: board after board, until its cards are used up. It cannot be lost.
import { deckLevels } from '../deck/levels.ts';
import type { DeckPlan } from '../deck/plan-schema.ts';
import { deckPlanSchema } from '../deck/plan-schema.ts';
import type { Mode, ModeLevel } from './mode.ts';
import { timedSummary } from './summary.ts';

/** Working out a plan's levels reads all of its cards, and the next level is asked for at every board. */
const levelsByPlan = new WeakMap<DeckPlan, readonly ModeLevel[]>();

export const deck: Mode<DeckPlan> = {
  optionsSchema: deckPlanSchema,
  nextLevel(plan, cleared) {
    const levels = levelsByPlan.get(plan) ?? deckLevels(plan);
    levelsByPlan.set(plan, levels);
    return levels[cleared.length] ?? null;
  },
  summary: (played) =>
    timedSummary(played, {
      stars: [
        { for: 'clearing', earned: true },
        { for: 'no-help', earned: played.plays.every(({ asked }) => !asked.hint) },
        { for: 'no-miss', earned: played.plays.every(({ misses }) => misses.length === 0) },
      ],
    }),
  nextLevelAfterMs: 900,
};
