import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardsToPractise, type ReviewedCard } from '../../../game/deck/review.ts';
import type { Game } from '../../../game/game.ts';
import type { SoloRecord } from '../../../game/modes/index.ts';
import { trusted } from '../../../game/record.ts';
import { tracksOf } from '../../../game/tracks.ts';
import { formatDuration } from '../../i18n/index.ts';
import { Result } from '../../play/result.tsx';
import { settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { goUp } from '../../ui/route.ts';
import { CardLine } from './card-list.tsx';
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

export function DeckResult({
  game,
  onAgain,
}: {
  game: Game<SoloRecord<'deck'>>;
  onAgain: () => void;
}): VNode {
  const { record, plays } = game;
  const cards = useMemo(() => cardsToPractise(trusted(tracksOf(record))), []);
  const [unaided, faultless] = [cards.every(({ hinted }) => !hinted), cards.every(({ misses }) => !misses)];
  const ms = plays.reduce((sum, { now }) => sum + now, 0);
  const footer = (
    <>
      <Button action="quit" onClick={goUp}>
        {t().otherDecks}
      </Button>
      <Button action="play-again" onClick={onAgain}>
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
    <Result
      title={t().deckDone}
      outcome="won"
      stars={[
        { earned: true, label: t().starCleared },
        { earned: unaided, label: t().starUnaided },
        { earned: faultless, label: t().starFaultless },
      ]}
      total={settings.value.calm ? undefined : { label: t().yourTime, value: ms, format: formatDuration }}
      replay={{ record, track: 0 }}
      footer={footer}
    >
      <p class="aside centred">{unaided && faultless ? t().slowestCards : t().cardsToPractise}</p>
      <ul class="card-list">
        {cards.map((card, index) => (
          <CardLine key={index} card={card}>
            <Why {...card} />
          </CardLine>
        ))}
      </ul>
    </Result>
  );
}
