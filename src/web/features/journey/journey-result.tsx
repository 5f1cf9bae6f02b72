import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import mapIcon from 'icon:ph/map-trifold-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import {
  CHAPTER_IDS,
  type ChapterId,
  chapterOf,
  LESSON_COUNT,
  LEVEL_COUNT,
  LEVELS_PER_CHAPTER,
  placeOf,
} from '../../../content/journey/level.ts';
import type { LevelBest } from '../../../formats/progress.ts';
import { summaryOf } from '../../../game/game.ts';
import type { JourneyRecord } from '../../../game/modes/journey.ts';
import { countStars } from '../../../game/modes/summary.ts';
import { ButtonHand } from '../../board/hand.tsx';
import { themeName } from '../../options/settings-words.ts';
import type { SoloProps } from '../../play/mode-page.ts';
import { SoloResult } from '../../play/solo-result.tsx';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Scene } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { goTo } from '../../ui/route.ts';
import { t } from './result-words.ts';
import './journey-result.css';

function NewTheme({ theme }: { theme: ChapterId }): VNode {
  const inUse = settings.value.theme === theme;
  return (
    <div class="new-theme">
      <Scene scene={theme} look="postcard" />
      <p>
        <b>{themeName(theme)}</b>
        <small>{t().newTheme}</small>
      </p>
      <Button look="small gold" action="use-theme" disabled={inUse} onClick={() => changeSettings({ theme })}>
        {inUse ? t().themeInUse : t().useTheme}
      </Button>
    </div>
  );
}

interface JourneyResultProps extends SoloProps<JourneyRecord> {
  readonly bestBefore: LevelBest | undefined;
}

export function JourneyResult({ solo, restart, bestBefore }: JourneyResultProps): VNode {
  const { play } = solo;
  const { level } = solo.game.value.record.options;
  const { outcome, stars } = summaryOf(solo.game.value);
  const won = outcome === 'won';
  const isLast = level === LEVEL_COUNT;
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
          {isLast ? t().map : t().nextLevel}
          {level < LESSON_COUNT && !bestBefore && <ButtonHand />}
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

  const endsChapter = placeOf(level) === LEVELS_PER_CHAPTER && !bestBefore;
  const praise = t().praise[countStars(stars) - 1];
  return (
    <SoloResult {...shared} title={endsChapter ? t()[isLast ? 'journeyDone' : 'chapterDone'] : praise}>
      {bestBefore && play.now < bestBefore.ms && !solo.calm.value && <p class="verdict">{t().newBest}</p>}
      {endsChapter && <NewTheme theme={CHAPTER_IDS[chapterOf(level)]} />}
    </SoloResult>
  );
}
