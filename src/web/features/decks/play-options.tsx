import type { VNode } from 'preact';
import type { Card } from '../../../content/decks/deck.ts';
import { DeckSwitches } from '../../play/deck-switches.tsx';
import { t } from './words.ts';

export function PlayOptions({ cards }: { cards: readonly Card[] }): VNode {
  return (
    <details class="folded">
      <summary data-action="more-options">{t().playOptions}</summary>
      <DeckSwitches cards={cards} />
    </details>
  );
}
