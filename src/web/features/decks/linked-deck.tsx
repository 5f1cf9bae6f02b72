import keepIcon from 'icon:ph/cards-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Deck } from '../../../content/decks/deck.ts';
import { readDeckLink } from '../../../formats/deck-link.ts';
import type { FileProblem } from '../../../formats/files.ts';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { hasRoomForDeck, keepDeck, MAX_DECKS } from '../../storage/decks.ts';
import { Button } from '../../ui/button.tsx';
import { warn } from '../../ui/notices.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { CardLine } from './card-list.tsx';
import { DeckActions } from './deck-actions.tsx';
import { PlayOptions } from './play-options.tsx';
import { playDeck, SCENE } from './start.ts';
import { t } from './words.ts';
import './decks.css';

/** The deck that a link holds. It is kept once the player has chosen to play it or to keep it. */
export function LinkedDeck({ code }: { code: string }): VNode {
  const [read, setRead] = useState<Deck | FileProblem | { problem: 'not-loaded' }>();
  useEffect(() => void readDeckLink(code).then(setRead, () => setRead({ problem: 'not-loaded' })), []);
  const keepAnd = (deck: Deck, next: (deck: Deck) => void) => (): void => {
    if (hasRoomForDeck(deck)) keepDeck(deck);
    else warn('decks', t().tooManyDecks(MAX_DECKS));
    next(deck);
  };
  const footer = read && 'cards' in read && (
    <>
      <Button look="tool" icon={keepIcon} action="save-deck" onClick={keepAnd(read, goUp)}>
        {t().keep}
      </Button>
      <DeckActions deckFor={() => read} />
      <Button look="primary large" icon={playIcon} action="play-deck" onClick={keepAnd(read, playDeck)}>
        {t().play}
      </Button>
    </>
  );
  return (
    <Page title={t().decks} look="decks-page linked" scene={SCENE} onBack={goUp} footer={footer}>
      {read && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="sheet linked-deck" tabIndex={0}>
          {'problem' in read ? (
            <p class="warning" role="alert">
              {read.problem === 'not-loaded' ? t().loadFailed : t().linkProblems[read.problem]}
            </p>
          ) : (
            <>
              <p class="centred deck-title">
                <bdi>{nameOfDeck(read)}</bdi>
                <small>{t().cardCount(read.cards.length)}</small>
              </p>
              <PlayOptions cards={read.cards} />
              <ul class="card-list">
                {read.cards.map((card, index) => (
                  <CardLine key={index} card={card} />
                ))}
              </ul>
            </>
          )}
        </section>
      )}
    </Page>
  );
}
