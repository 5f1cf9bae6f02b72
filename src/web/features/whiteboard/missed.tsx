// The cards that the teams missed most, for the teacher to go through with the class.
import backIcon from 'icon:ph/caret-left-bold';
import moreIcon from 'icon:ph/caret-right-bold';
import reviewIcon from 'icon:ph/chalkboard-teacher-fill';
import showIcon from 'icon:ph/eye-fill';
import hideIcon from 'icon:ph/eye-slash-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MissedCard } from '../../../game/deck/missed.ts';
import { CardFace } from '../../cards/card-face.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { t } from './words.ts';

const CARDS_IN_RESULT = 3;
const CARDS_ON_PAGE = 4;
/** A face that is longer than this many characters is written smaller, so that a page of cards still fits. */
const SHORT_FACE = 14;

interface CardsProps {
  readonly cards: readonly MissedCard[];
  /** The cards whose answer is hidden, which a tap gives to `onShow`. */
  readonly covered?: readonly MissedCard[];
  readonly onShow?: (card: MissedCard) => void;
}

function Cards({ cards, covered, onShow }: CardsProps): VNode {
  return (
    <ul class="missed-cards">
      {cards.map((card) => (
        <li
          key={`${card.front} ${card.back}`}
          data-card
          class={Math.max(card.front.length, card.back.length) > SHORT_FACE ? 'long' : ''}
        >
          <CardFace text={card.front} side="front" />
          {covered?.includes(card) ? (
            <Button look="blue" action="show-answer" label={t().showAnswer} onClick={() => onShow?.(card)}>
              ?
            </Button>
          ) : (
            <CardFace text={card.back} side="back" />
          )}
          <b>×{card.misses}</b>
        </li>
      ))}
    </ul>
  );
}

function Review({ missed, onClose }: { missed: readonly MissedCard[]; onClose: () => void }): VNode {
  const [cards] = useState(missed);
  const [first, setFirst] = useState(0);
  const [covered, setCovered] = useState<readonly MissedCard[]>([]);
  const page = cards.slice(first, first + CARDS_ON_PAGE);
  const hiding = page.some((card) => covered.includes(card));
  const footer = (
    <>
      <Button
        icon={backIcon}
        action="earlier-cards"
        repeats
        disabled={first === 0}
        onClick={() => setFirst(first - CARDS_ON_PAGE)}
      >
        {t().earlierCards}
      </Button>
      <Button
        look="gold"
        icon={hiding ? showIcon : hideIcon}
        action="hide-answers"
        onClick={() => setCovered(hiding ? [] : cards)}
      >
        {hiding ? t().showAnswers : t().hideAnswers}
      </Button>
      <Button
        icon={moreIcon}
        action="more-cards"
        repeats
        disabled={first + CARDS_ON_PAGE >= cards.length}
        onClick={() => setFirst(first + CARDS_ON_PAGE)}
      >
        {t().moreCards}
      </Button>
    </>
  );
  return (
    <Dialog title={t().mostMissed} look="review" footer={footer} onClose={onClose}>
      <Cards
        cards={page}
        covered={covered}
        onShow={(card) => setCovered(covered.filter((other) => other !== card))}
      />
    </Dialog>
  );
}

export function ReviewButton({ missed }: { missed: readonly MissedCard[] }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="gold" icon={reviewIcon} action="missed-cards" onClick={() => setOpen(true)}>
        {t().goThrough}
      </Button>
      {open && <Review missed={missed} onClose={() => setOpen(false)} />}
    </>
  );
}

export function MostMissed({ missed }: { missed: readonly MissedCard[] }): VNode {
  if (missed.length === 0) return <p class="centred">{t().nothingMissed}</p>;
  return (
    <>
      <Cards cards={missed.slice(0, CARDS_IN_RESULT)} />
      <ReviewButton missed={missed} />
    </>
  );
}
