import editIcon from 'icon:ph/pencil-simple-bold';
import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Deck } from '../../../content/decks/deck.ts';
import { writeDeckLink } from '../../../formats/deck-link.ts';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { idOfDeck, removeDeck } from '../../storage/decks.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { linkTo } from '../../ui/route.ts';
import { t } from './words.ts';

/** About what a chat app lets one message hold. */
const LONG_LINK = 2000;

interface DeckDialogProps {
  readonly deck: Deck;
  readonly onEdit: () => void;
  readonly onClose: () => void;
}

/** What can be done with one of the player's own decks, besides playing it. */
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
  const footer = (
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
      <Dialog title={t().yourDeck} footer={footer} onClose={onClose}>
        <p class="centred deck-title">
          <bdi>{nameOfDeck(deck)}</bdi>
          <small>{t().cardCount(deck.cards.length)}</small>
        </p>
        {link && <CopyField label={t().deckLink} text={link} />}
        {link && <p class="aside">{link.length > LONG_LINK ? t().longLinkNote : t().linkNote}</p>}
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
