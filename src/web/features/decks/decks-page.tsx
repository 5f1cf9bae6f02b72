import moreIcon from 'icon:ph/dots-three-outline-fill';
import playIcon from 'icon:ph/play-fill';
import plusIcon from 'icon:ph/plus-bold';
import shareIcon from 'icon:ph/share-network-bold';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Deck, MIN_CARDS } from '../../../content/decks/deck.ts';
import { DeckChooser } from '../../cards/deck-chooser.tsx';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { openSave } from '../../play/open-game.ts';
import { listSaves } from '../../storage/saves.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { DeckActions } from './deck-actions.tsx';
import { DeckDialog } from './deck-dialog.tsx';
import { Editing } from './editing.ts';
import { ListEditor } from './list-editor.tsx';
import { PlayOptions } from './play-options.tsx';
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

const showEditor = (): void => document.querySelector('.list-editor')?.scrollIntoView();

export function DecksPage(): VNode {
  const editing = useMemo(() => new Editing(), []);
  const [opened, setOpened] = useState<Deck | null>(null);
  const disabled = editing.deck.value.cards.length < MIN_CARDS;
  const play = (): void => {
    const deck = editing.keep();
    if (deck) playDeck(deck);
  };
  const edit = (deck: Deck): void => {
    editing.edit(deck);
    setOpened(null);
    // A dialog that closes gives the focus back to its button, and scrolls there.
    requestAnimationFrame(showEditor);
  };
  const footer = editing.draft.value.text && (
    <>
      <Button
        look="tool"
        icon={shareIcon}
        action="save-deck"
        disabled={disabled}
        onClick={() => setOpened(editing.keep())}
      >
        {t().saveAndShare}
      </Button>
      <DeckActions
        disabled={disabled}
        deckFor={(leavesPage) => (leavesPage ? editing.keep() : editing.playable())}
      />
      <Button look="primary large" icon={playIcon} action="play-deck" disabled={disabled} onClick={play}>
        {t().play}
      </Button>
    </>
  );
  const moreButton = (deck: Deck): VNode => (
    <Button
      look="plain deck-more"
      icon={moreIcon}
      action="deck-options"
      label={`${t().deckOptions}: ${nameOfDeck(deck)}`}
      onClick={() => setOpened(deck)}
    />
  );
  const toEditor = (
    <Button look="small to-editor" icon={plusIcon} action="new-deck" onClick={showEditor}>
      {t().toEditor}
    </Button>
  );
  const look = editing.list.value.rows.length > 0 ? 'decks-page has-list' : 'decks-page';
  return (
    <Page title={t().decks} look={look} scene={SCENE} onBack={goUp} corner={toEditor} footer={footer}>
      <div class="column">
        <ContinueButton />
        <section class="sheet">
          <DeckChooser onChoose={playDeck} toolsFor={moreButton} />
          <PlayOptions cards={editing.deck.value.cards} />
        </section>
      </div>
      <ListEditor editing={editing} />
      {opened && <DeckDialog deck={opened} onEdit={() => edit(opened)} onClose={() => setOpened(null)} />}
    </Page>
  );
}
