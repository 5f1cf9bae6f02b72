import moreIcon from 'icon:ph/dots-three-outline-fill';
import playIcon from 'icon:ph/play-fill';
import shareIcon from 'icon:ph/share-network-bold';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Deck, MIN_CARDS } from '../../../content/decks/deck.ts';
import { DeckChooser } from '../../cards/deck-chooser.tsx';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { openSave } from '../../play/open-game.ts';
import { idOfDeck } from '../../storage/decks.ts';
import { listSaves } from '../../storage/saves.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { DeckDialog } from './deck-dialog.tsx';
import { draftOf } from './draft.ts';
import { Editing } from './editing.ts';
import { ListEditor } from './list-editor.tsx';
import { playDeck, SCENE } from './start.ts';
import { t } from './words.ts';
import './decks.css';

function ContinueButton(): VNode | null {
  const [saved] = useState(() => listSaves().find(({ game }) => game.record.mode === 'deck'));
  if (saved?.game.record.mode !== 'deck') return null;
  const { options, logs } = saved.game.record;
  return (
    <Button
      look="primary captioned continue-deck"
      icon={playIcon}
      action="continue-deck"
      onClick={() => openSave(saved.id)}
    >
      <span>
        {t().continue}
        <small>
          <bdi>{options.name}</bdi> · {t().boardOf(logs.length, options.boards.length)}
        </small>
      </span>
    </Button>
  );
}

export function DecksPage(): VNode {
  const editing = useMemo(() => new Editing(), []);
  const [opened, setOpened] = useState<Deck | null>(null);
  const disabled = editing.deck.value.cards.length < MIN_CARDS;
  const play = (): void => {
    const deck = editing.keep();
    if (deck) playDeck(deck);
  };
  const edit = (deck: Deck): void => {
    editing.change(draftOf(deck, idOfDeck(deck)));
    setOpened(null);
    document.querySelector('.list-editor')?.scrollIntoView();
  };
  const footer = editing.draft.value.text && (
    <>
      <Button
        look="save-deck"
        icon={shareIcon}
        action="save-deck"
        disabled={disabled}
        onClick={() => setOpened(editing.keep())}
      >
        {t().saveAndShare}
      </Button>
      <Button look="primary large" icon={playIcon} action="play-deck" disabled={disabled} onClick={play}>
        {t().play}
      </Button>
    </>
  );
  const moreButton = (deck: Deck): VNode => (
    <Button
      look="deck-more"
      icon={moreIcon}
      action="deck-options"
      label={`${t().deckOptions}: ${nameOfDeck(deck)}`}
      onClick={() => setOpened(deck)}
    />
  );
  return (
    <Page title={t().decks} scene={SCENE} onBack={goUp} footer={footer}>
      <div class="column">
        <ContinueButton />
        <ListEditor editing={editing} />
      </div>
      <section class="sheet">
        <DeckChooser onChoose={playDeck} toolsFor={moreButton} />
      </section>
      {opened && <DeckDialog deck={opened} onEdit={() => edit(opened)} onClose={() => setOpened(null)} />}
    </Page>
  );
}
