import pictureIcon from 'icon:ph/image-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cardsToPractise, type ReviewedCard } from '../../../game/deck/review.ts';
import { summaryOf } from '../../../game/game.ts';
import type { SoloRecord } from '../../../game/modes/index.ts';
import { timeOf } from '../../../game/modes/summary.ts';
import { trusted } from '../../../game/record.ts';
import { tracksOf } from '../../../game/tracks.ts';
import type { SoloProps } from '../../play/mode-page.ts';
import { SoloResult } from '../../play/solo-result.tsx';
import { settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { goUp } from '../../ui/route.ts';
import { CardLine } from './card-list.tsx';
import { ShareResult } from './share-result.tsx';
import { playDeck } from './start.ts';
import { t } from './words.ts';

function Why({ misses, hinted, ms }: ReviewedCard): VNode {
  return (
    <span class="why">
      {misses > 0 && <span class="missed">{t().missed(misses)}</span>}
      {hinted && <span>{t().wasHinted}</span>}
      {misses === 0 && !hinted && !settings.value.calm && <span>{t().took((ms / 1000).toFixed(1))}</span>}
    </span>
  );
}

export function DeckResult({ solo, restart }: SoloProps<SoloRecord<'deck'>>): VNode {
  const { record, plays } = solo.game.value;
  const cards = useMemo(() => cardsToPractise(trusted(tracksOf(record))), []);
  const [sharing, setSharing] = useState(false);
  const stars = summaryOf(solo.game.value).stars.map(({ earned }) => earned);
  const knewAll = stars.every(Boolean);
  const footer = (
    <>
      <Button action="quit" onClick={goUp}>
        {t().otherDecks}
      </Button>
      <Button action="play-again" onClick={restart}>
        {t().playAgain}
      </Button>
      <Button
        look="primary"
        icon={playIcon}
        action="practise"
        onClick={() => playDeck({ name: record.options.name, cards })}
      >
        {t().practise(cards.length)}
      </Button>
    </>
  );
  return (
    <SoloResult solo={solo} restart={restart} title={t().deckDone} sum={undefined} footer={footer}>
      <p class="aside centred">{knewAll ? t().slowestCards : t().cardsToPractise}</p>
      <ul class="card-list">
        {cards.map((card, index) => (
          <CardLine key={index} card={card}>
            <Why {...card} />
          </CardLine>
        ))}
      </ul>
      <Button look="small" icon={pictureIcon} action="share-result" onClick={() => setSharing(true)}>
        {t().shareResult}
      </Button>
      {sharing && (
        <ShareResult
          deck={record.options.name}
          cardCount={record.options.boards.flatMap((board) => board.cards).length}
          ms={solo.calm.value ? undefined : timeOf(plays)}
          stars={stars}
          reviewed={cards}
          onClose={() => setSharing(false)}
        />
      )}
    </SoloResult>
  );
}
