import type { ComponentChildren, VNode } from 'preact';
import { BUILT_IN_DECKS } from '../../content/decks/built-in.ts';
import type { Deck } from '../../content/decks/deck.ts';
import { language } from '../i18n/index.ts';
import { idOfDeck, listDecks } from '../storage/decks.ts';
import { Button } from '../ui/button.tsx';
import { CardFace } from './card-face.tsx';
import { nameOfDeck } from './deck-name.ts';
import { t } from './deck-words.ts';
import './deck-chooser.css';

interface DeckChooserProps {
  readonly chosen?: Deck;
  readonly onChoose: (deck: Deck) => void;
  /** Buttons to show on each deck. */
  readonly toolsFor?: (deck: Deck) => ComponentChildren;
}

/** The player's own decks and the built-in ones, each as a picture of one of its cards. */
export function DeckChooser({ chosen, onChoose, toolsFor }: DeckChooserProps): VNode {
  const own = listDecks();
  const chosenId = chosen && idOfDeck(chosen);
  const coverOf = (deck: Deck, action: string, cover?: string): VNode => {
    const { name, cards } = deck;
    const { front, back } = cards.find((card) => card.front === cover) ?? cards[0];
    const pressed = chosen && idOfDeck(deck) === chosenId;
    return (
      <div key={action + idOfDeck(deck)} class="deck-place">
        <Button
          look={pressed ? 'deck-cover gold' : 'deck-cover'}
          action={action}
          pressed={pressed}
          onClick={() => onChoose({ name, cards })}
        >
          <span class="deck-sample" aria-hidden="true">
            <CardFace text={front} />
            <CardFace text={back} />
          </span>
          <bdi>{nameOfDeck(deck)}</bdi>
          <small>{t().cardCount(cards.length)}</small>
        </Button>
        {toolsFor?.(deck)}
      </div>
    );
  };
  return (
    <div class="deck-chooser">
      {own.length > 0 && <h2>{t().ownDecks}</h2>}
      {own.map((deck) => coverOf(deck, 'own-deck'))}
      <h2>{t().builtInDecks}</h2>
      {Object.entries(BUILT_IN_DECKS).map(([id, { name, cards, cover }]) =>
        coverOf({ name: name[language.value], cards }, `deck-${id}`, cover),
      )}
    </div>
  );
}
