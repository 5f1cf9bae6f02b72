import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import mapIcon from 'icon:ph/map-trifold-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import {
  chapterOf,
  isOnRoad,
  LAST_LEVEL,
  LESSON_COUNT,
  LEVEL_COUNT,
  LEVELS_PER_CHAPTER,
  placeOf,
  sceneryOf,
} from '../../../content/journey/level.ts';
import { summaryOf } from '../../../game/game.ts';
import type { JourneyRecord } from '../../../game/modes/journey.ts';
import { countStars } from '../../../game/modes/summary.ts';
import { starsToOpenTiles } from '../../../game/open-levels.ts';
import { ButtonHand } from '../../board/hand.tsx';
import type { SoloProps } from '../../play/mode-page.ts';
import { SoloResult } from '../../play/solo-result.tsx';
import { starsOn } from '../../storage/progress.ts';
import { Button } from '../../ui/button.tsx';
import { goTo } from '../../ui/route.ts';
import { t } from './result-words.ts';
import { JourneyFigures, NewTheme, NewTiles, Parade } from './rewards.tsx';
import './journey-result.css';

interface JourneyResultProps extends SoloProps<JourneyRecord> {
  /** The player's best on this level before this try. */
  readonly before: { readonly stars: number; readonly ms?: number };
}

export function JourneyResult({ solo, restart, before }: JourneyResultProps): VNode {
  const { play } = solo;
  const { level } = solo.game.value.record.options;
  const { outcome, stars } = summaryOf(solo.game.value);
  const won = outcome === 'won';
  const isLast = level === LAST_LEVEL;
  const isEnding = level === LEVEL_COUNT;
  const footer = (
    <div class="onward">
      {!(won && isLast) && (
        <Button look="tool" icon={mapIcon} action="map" onClick={() => goTo('/journey')}>
          {t().map}
        </Button>
      )}
      <Button
        look={won ? 'tool' : 'primary large'}
        icon={restartIcon}
        action="retry"
        autofocus={!won}
        onClick={restart}
      >
        {t().tryAgain}
      </Button>
      {won && (
        <Button
          look="primary large"
          icon={isLast ? mapIcon : playIcon}
          action={isLast ? 'map' : 'next-level'}
          autofocus
          onClick={() => goTo(isLast ? '/journey' : `/journey/${level + 1}`)}
        >
          {isLast ? t().map : isEnding ? t().onToRoad : t().nextLevel}
          {level < LESSON_COUNT && before.stars === 0 && <ButtonHand />}
        </Button>
      )}
    </div>
  );
  const shared = { solo, restart, footer };
  if (!won)
    return (
      <SoloResult {...shared} title={play.tilesLeft <= play.pairs ? t().nearly : t().notYet} stars={[]}>
        <p class="verdict">{play.loss === 'time' ? t().lossReason.time : t().noMoves}</p>
      </SoloResult>
    );

  const chapter = chapterOf(level);
  const endsChapter = !isOnRoad(level) && placeOf(level) === LEVELS_PER_CHAPTER && before.stars === 0;
  const starsOnBefore = (each: number): number => (each === level ? before.stars : starsOn(each));
  const opensTiles =
    !isOnRoad(level) &&
    starsToOpenTiles(starsOn, chapter) === 0 &&
    starsToOpenTiles(starsOnBefore, chapter) > 0;
  const rewards = (
    <>
      {endsChapter && <NewTheme id={sceneryOf(chapter)} />}
      {opensTiles && <NewTiles id={sceneryOf(chapter)} />}
    </>
  );
  if (isEnding)
    return (
      <SoloResult {...shared} title={t().journeyDone} total={undefined} sum={undefined}>
        <Parade />
        <JourneyFigures />
        {rewards}
      </SoloResult>
    );
  return (
    <SoloResult {...shared} title={endsChapter ? t().chapterDone : t().praise[countStars(stars) - 1]}>
      {play.now < (before.ms ?? 0) && !solo.calm.value && <p class="verdict">{t().newBest}</p>}
      {rewards}
    </SoloResult>
  );
}
