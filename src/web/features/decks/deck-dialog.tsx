import editIcon from 'icon:ph/pencil-simple-bold';
import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Deck } from '../../../content/decks/deck.ts';
import { writeDeckLink } from '../../../formats/deck-link.ts';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { idOfDeck, listDecks, removeDeck } from '../../storage/decks.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { linksWork } from '../../ui/host.ts';
import { PassOn } from '../../ui/pass-on.tsx';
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
  const [{ route, problem }, setShared] = useState<{ route?: string; problem?: string }>({});
  const [deleting, setDeleting] = useState(false);
  useEffect(() => {
    writeDeckLink(deck).then(
      (code) =>
        setShared(typeof code === 'string' ? { route: `/decks/${code}` } : { problem: t().tooLargeToShare }),
      () => setShared({ problem: t().loadFailed }),
    );
  }, []);
  const link = route && linksWork ? linkTo(route) : '';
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
        {link && link.length <= MAX_QR_LENGTH && (
          <div class="deck-qr">
            <QrCode text={link} label={t().deckQr} />
          </div>
        )}
        {route && <PassOn route={route} label={t().deckLink} fileName="lesson" />}
        {link && <p class="aside">{link.length > MAX_QR_LENGTH ? t().longLinkNote : t().linkNote}</p>}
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
