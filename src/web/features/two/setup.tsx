import itemsIcon from 'icon:ph/bomb-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rectangle } from '../../../content/level.ts';
import { SIZES } from '../../../content/sizes.ts';
import { layoutBoard } from '../../../engine/board.ts';
import { HEAD_STARTS } from '../../../game/head-start.ts';
import { hasRoomForItems } from '../../../game/match/deal.ts';
import { TWO_SIZES, type TwoSize } from '../../../game/two.ts';
import { MiniBoard } from '../../board/mini-board.tsx';
import { CardFace } from '../../cards/card-face.tsx';
import { DeckChooser } from '../../cards/deck-chooser.tsx';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { StartButtons } from '../../match/start-buttons.tsx';
import { KeyHelp, Portrait, SEATS, Tally } from '../../match/two-players.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { Switch } from '../../ui/switch.tsx';
import { changeTwo, dealRace, isFaceToFace, readTwo, SCENE, setHeadStart } from './stored.ts';
import { t } from './words.ts';
import './setup.css';

function SizePicture({ size }: { size: TwoSize }): VNode {
  const { rows, cols } = SIZES[size];
  return (
    <>
      <MiniBoard board={layoutBoard(rectangle(rows, cols))} />
      {rows}×{cols}
    </>
  );
}

function Seating({ faceToFace }: { faceToFace: boolean }): VNode {
  return (
    <>
      <span class={faceToFace ? 'seating facing' : 'seating'}>
        <Portrait seat={0} />
        <Portrait seat={1} />
      </span>
      {faceToFace ? t().faceToFace : t().sideBySide}
    </>
  );
}

function DeckPicture(): VNode {
  return (
    <>
      <span class="two-deck" aria-hidden="true">
        <CardFace text="A" />
        <CardFace text="a" />
      </span>
      {t().deck}
    </>
  );
}

function BoardChoice(): VNode {
  const { size, items, deck } = readTwo();
  const [choosingDeck, setChoosingDeck] = useState(false);
  const choose = (chosen: TwoSize | 'deck'): void =>
    chosen === 'deck'
      ? setChoosingDeck(true)
      : changeTwo({ size: chosen, deck: undefined, items: items && hasRoomForItems(chosen) });
  return (
    <>
      <Choice<TwoSize | 'deck'>
        label={t().board}
        options={[...TWO_SIZES, 'deck']}
        value={deck ? 'deck' : size}
        nameOf={(each) => (each === 'deck' ? <DeckPicture /> : <SizePicture size={each} />)}
        onChange={choose}
      />
      {deck && (
        <p class="centred">
          <bdi>{nameOfDeck(deck)}</bdi>
        </p>
      )}
      {choosingDeck && (
        <Dialog title={t().deck} look="wide" onClose={() => setChoosingDeck(false)}>
          <DeckChooser
            chosen={deck}
            onChoose={(chosen) => {
              changeTwo({ deck: chosen });
              setChoosingDeck(false);
            }}
          />
        </Dialog>
      )}
    </>
  );
}

function ItemsSwitch(): VNode {
  const { size, items, deck } = readTwo();
  return (
    <Switch
      name="items"
      icon={itemsIcon}
      label={t().ways.items}
      on={items && !deck}
      disabled={deck !== undefined}
      onChange={(on) => changeTwo({ items: on, size: hasRoomForItems(size) || !on ? size : 'small' })}
    />
  );
}

function PlayerChoices({ seat }: { seat: number }): VNode {
  const { headStarts, deck } = readTwo();
  return (
    <div class="two-seat">
      <Portrait seat={seat} />
      <Choice
        label={t().headStartFor(t().players[seat])}
        options={HEAD_STARTS}
        value={deck ? 0 : headStarts[seat]}
        disabled={deck !== undefined}
        nameOf={(share) => t().shares[share]}
        onChange={(share) => setHeadStart(seat, share)}
      />
      <KeyHelp seat={seat} />
    </div>
  );
}

export function Setup(): VNode {
  const two = readTwo();
  return (
    <Page
      title={t().venues.two}
      scene={SCENE}
      onBack={goUp}
      footer={<StartButtons venue="two" deal={dealRace} />}
    >
      <section class="sheet two-pictures">
        <BoardChoice />
        <Choice
          label={t().seating}
          options={[true, false]}
          value={isFaceToFace(two)}
          nameOf={(each) => <Seating faceToFace={each} />}
          onChange={(faceToFace) => changeTwo({ faceToFace })}
        />
      </section>
      <section class="sheet">
        {SEATS.map((seat) => (
          <PlayerChoices key={seat} seat={seat} />
        ))}
        <p class="aside">{two.deck ? t().noHeadStartNote : t().headStartNote}</p>
        <ItemsSwitch />
        {two.wins.some(Boolean) && (
          <div class="two-tally">
            <Tally names={t().players} wins={two.wins} />
            <Button look="small" action="reset-tally" onClick={() => changeTwo({ wins: [0, 0] })}>
              {t().resetTally}
            </Button>
          </div>
        )}
      </section>
    </Page>
  );
}
