import { deckLevels } from '../deck/levels.ts';
import type { DeckPlan } from '../deck/plan.ts';
import type { Mode } from './mode.ts';

/** Board after board, until the deck is used up. It cannot be lost. */
export function deck(plan: DeckPlan): Mode<'deck'> {
  const levels = deckLevels(plan);
  return { name: 'deck', nextLevel: (cleared) => levels[cleared.length] ?? null };
}
