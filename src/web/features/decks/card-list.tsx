import type { ComponentChildren, VNode } from 'preact';
import type { Card } from '../../../content/decks/deck.ts';
import { CardFace } from '../../cards/card-face.tsx';
import './card-list.css';

/** One line of a `card-list`. */
export function CardLine({ card, children }: { card: Card; children?: ComponentChildren }): VNode {
  return (
    <li data-card="">
      <CardFace side="front" text={card.front} />
      <CardFace side="back" text={card.back} />
      {children}
    </li>
  );
}
