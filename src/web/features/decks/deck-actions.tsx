import printIcon from 'icon:ph/printer-fill';
import type { VNode } from 'preact';
import type { Deck } from '../../../content/decks/deck.ts';
import { Button } from '../../ui/button.tsx';
import { t } from './words.ts';
import { printWorksheet } from './worksheet.tsx';

interface DeckActionsProps {
  /** Gives the deck at the moment of the press. `leavesPage` says that a game of it is about to start. */
  readonly deckFor: (leavesPage: boolean) => Deck | null;
  readonly disabled?: boolean;
}

/** The ways to take a deck into a lesson. */
export function DeckActions({ deckFor, disabled }: DeckActionsProps): VNode {
  const button = (action: string, icon: string, label: string, use: (deck: Deck) => void): VNode => (
    <Button
      look="tool"
      icon={icon}
      action={action}
      disabled={disabled}
      onClick={() => {
        const deck = deckFor(action === 'whiteboard');
        if (deck) use(deck);
      }}
    >
      {label}
    </Button>
  );
  return button('print', printIcon, t().print, printWorksheet);
}
