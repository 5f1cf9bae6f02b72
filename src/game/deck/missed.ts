// The cards that players got wrong, added up over boards and matches.
import type { Card } from '../../content/decks/deck.ts';
import type { Play } from '../play.ts';
import { missesPerCard } from './faces.ts';

export interface MissedCard extends Card {
  readonly misses: number;
}

/** The cards that were missed in `plays` or `earlier`, each once, with the most missed first. */
export function mostMissed(plays: readonly Play[], earlier: readonly MissedCard[] = []): MissedCard[] {
  const totals = new Map<string, MissedCard>();
  for (const { front, back, misses } of [...earlier, ...plays.flatMap(missesPerCard)]) {
    const key = JSON.stringify([front, back]);
    if (misses > 0) totals.set(key, { front, back, misses: misses + (totals.get(key)?.misses ?? 0) });
  }
  return [...totals.values()].sort((one, other) => other.misses - one.misses);
}
