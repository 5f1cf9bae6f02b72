import addIcon from 'icon:ph/plus-bold';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Deck } from '../../../content/decks/deck.ts';
import type { RoomView } from '../../../protocol/messages.ts';
import { CardFace } from '../../cards/card-face.tsx';
import { DeckChooser } from '../../cards/deck-chooser.tsx';
import { BoardPickers, describeBoard } from '../../match/board-pickers.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import { useOptions } from '../../online/use-options.ts';
import { LinksSwitch } from '../../play/deck-switches.tsx';
import { idOfDeck } from '../../storage/decks.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { notify, warn } from '../../ui/notices.tsx';
import { linkTo } from '../../ui/route.ts';
import { correctedDeckOf, noteClassDeck } from './corrections.ts';
import { NO_DECK, partsOf } from './deck-parts.ts';
import { t } from './words.ts';

interface Props {
  readonly joined: JoinedRoom;
  readonly room: RoomView;
}

function sendDeck(joined: JoinedRoom, deck: Deck): boolean {
  const parts = partsOf(deck);
  if (!parts) warn('deck', t().deckTooLarge);
  for (const part of parts ?? []) joined.send(part);
  if (parts) noteClassDeck(joined.code, deck);
  return parts !== null;
}

/** Sends the class its deck again whenever the teacher has corrected it, in this tab or in another. */
function useCorrections(joined: JoinedRoom): void {
  const corrected = joined.connection.state.value === 'online' && correctedDeckOf(joined.code);
  useEffect(() => {
    if (corrected && sendDeck(joined, corrected))
      notify({ topic: 'deck', text: t().deckCorrected, seconds: 5 });
  }, [corrected && idOfDeck(corrected)]);
}

function Decks({ joined, room, onClose }: Props & { onClose: () => void }): VNode {
  const { options, change } = useOptions(joined, room);
  // The decks page opens in another tab, so that the class stays on the projector. The new deck then appears in
  // this dialog.
  const footer = (
    <Button look="small" icon={addIcon} action="make-deck" onClick={() => window.open(linkTo('/decks'))}>
      {t().makeDeck}
    </Button>
  );
  return (
    <Dialog title={t().tilesOrDeck.deck} look="wide" footer={footer} onClose={onClose}>
      <LinksSwitch
        on={options.deckLinks === 'classic'}
        onChange={(on) => change({ deckLinks: on ? 'classic' : 'any' })}
      />
      <DeckChooser onChoose={(deck) => sendDeck(joined, deck) && onClose()} />
    </Dialog>
  );
}

function Tiles({ joined, room, onClose }: Props & { onClose: () => void }): VNode {
  const footer = (
    <Button look="primary" action="done" onClick={onClose}>
      {t().done}
    </Button>
  );
  return (
    <Dialog title={t().tilesOrDeck.tiles} footer={footer} onClose={onClose}>
      <BoardPickers {...useOptions(joined, room)} />
    </Dialog>
  );
}

/** Tiles or a deck, each a picture that opens its own choices. */
export function ClassOptions({ joined, room }: Props): VNode {
  const [open, setOpen] = useState<'tiles' | 'deck' | null>(null);
  const close = (): void => setOpen(null);
  useCorrections(joined);
  const { deck, options } = room;
  const { front, back } = deck?.sample ?? { front: '3+4', back: '7' };
  const chooseTiles = (): void => {
    sendDeck(joined, NO_DECK);
    setOpen('tiles');
  };
  return (
    <fieldset class="row class-options" aria-label={t().whatToPlay}>
      <Button
        look={deck ? 'captioned' : 'captioned gold'}
        action="choose-tiles"
        pressed={!deck}
        onClick={chooseTiles}
      >
        <span class="deck-sample" aria-hidden="true">
          <CardFace text="🐼" />
          <CardFace text="🐼" />
        </span>
        <span>
          {t().tilesOrDeck.tiles}
          <small>{describeBoard(options)}</small>
        </span>
      </Button>
      <Button
        look={deck ? 'captioned gold' : 'captioned'}
        action="choose-deck"
        pressed={deck !== null}
        onClick={() => setOpen('deck')}
      >
        <span class="deck-sample" aria-hidden="true">
          <CardFace text={front} />
          <CardFace text={back} />
        </span>
        <span>
          <bdi>{deck?.name || t().tilesOrDeck.deck}</bdi>
          <small>{deck ? t().cardCount(deck.size) : t().deckNote}</small>
        </span>
      </Button>
      {open === 'tiles' && <Tiles joined={joined} room={room} onClose={close} />}
      {open === 'deck' && <Decks joined={joined} room={room} onClose={close} />}
    </fieldset>
  );
}
