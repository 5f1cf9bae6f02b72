import editIcon from 'icon:ph/pencil-simple-bold';
import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Deck } from '../../../content/decks/deck.ts';
import { writeDeckLink } from '../../../formats/deck-link.ts';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { idOfDeck, listDecks, removeDeck } from '../../storage/decks.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { MAX_QR_LENGTH, QrCode } from '../../ui/qr-code.tsx';
import { linkTo } from '../../ui/route.ts';
import { DeckActions } from './deck-actions.tsx';
import { PlayOptions } from './play-options.tsx';
import { t } from './words.ts';

interface DeckDialogProps {
  readonly deck: Deck;
  readonly onEdit: () => void;
  readonly onClose: () => void;
}

/** What can be done with a deck besides playing it. Only the player's own can be changed or deleted. */
export function DeckDialog({ deck, onEdit, onClose }: DeckDialogProps): VNode {
  const [{ link, problem }, setShared] = useState<{ link?: string; problem?: string }>({});
  const [deleting, setDeleting] = useState(false);
  useEffect(() => {
    writeDeckLink(deck).then(
      (code) =>
        setShared(
          typeof code === 'string' ? { link: linkTo(`/decks/${code}`) } : { problem: t().tooLargeToShare },
        ),
      () => setShared({ problem: t().loadFailed }),
    );
  }, []);
  const remove = (): void => {
    removeDeck(idOfDeck(deck));
    onClose();
  };
  const footer = listDecks().some(({ id }) => id === idOfDeck(deck)) && (
    <>
      <Button icon={trashIcon} action="delete-deck" onClick={() => setDeleting(true)}>
        {t().delete}
      </Button>
      <Button icon={editIcon} action="edit-deck" onClick={onEdit}>
        {t().edit}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={t().deck} footer={footer} onClose={onClose}>
        <p class="centred deck-title">
          <bdi>{nameOfDeck(deck)}</bdi>
          <small>{t().cardCount(deck.cards.length)}</small>
        </p>
        <div class="row">
          <DeckActions deckFor={() => deck} />
        </div>
        {link && (
          <div class="column deck-link">
            {link.length <= MAX_QR_LENGTH && <QrCode text={link} label={t().deckQr} />}
            <CopyField label={t().deckLink} text={link} />
            <p class="aside">{link.length > MAX_QR_LENGTH ? t().longLinkNote : t().linkNote}</p>
          </div>
        )}
        <PlayOptions cards={deck.cards} />
        {problem && (
          <p class="warning" role="alert">
            {problem}
          </p>
        )}
      </Dialog>
      {deleting && (
        <Confirm
          title={t().deleteDeckQuestion}
          text={nameOfDeck(deck)}
          yes={t().delete}
          onNo={() => setDeleting(false)}
          onYes={remove}
        />
      )}
    </>
  );
}
