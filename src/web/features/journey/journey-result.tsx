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
import { type Game, playOf } from '../../../game/game.ts';
import { type JourneyRecord, journeyStars } from '../../../game/modes/journey.ts';
import { ButtonHand } from '../../board/hand.tsx';
import { themeName } from '../../options/settings-words.ts';
import { boardSum, namedStars } from '../../play/board-result.tsx';
import { Result } from '../../play/result.tsx';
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

interface JourneyResultProps {
  readonly game: Game<JourneyRecord>;
  readonly bestBefore: LevelBest | undefined;
  readonly onRetry: () => void;
}

export function JourneyResult({ game, bestBefore, onRetry }: JourneyResultProps): VNode {
  const [play, { record }] = [playOf(game), game];
  const { level, parMs, puzzle } = record.options;
  const won = play.status === 'cleared';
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
        onClick={onRetry}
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
  const shared = { replay: { record, track: 0 }, footer };
  if (!won)
    return (
      <Result
        title={play.tilesLeft <= play.pairs ? t().nearly : t().notYet}
        outcome="lost"
        stars={[]}
        total={{ label: t().stillToGo, value: play.tilesLeft }}
        {...shared}
      >
        <p class="verdict">{play.loss === 'time' ? t().lossReason.time : t().noMoves}</p>
      </Result>
    );

  const earned = journeyStars(record.options, play);
  const stars = puzzle
    ? [t().starCleared, t().noHint, t().noUndo].map((label, index) => ({ label, earned: earned[index] }))
    : namedStars(play, parMs);
  const endsChapter = placeOf(level) === LEVELS_PER_CHAPTER && !bestBefore;
  const praise = t().praise[earned.filter(Boolean).length - 1];
  return (
    <Result
      title={endsChapter ? t()[isLast ? 'journeyDone' : 'chapterDone'] : praise}
      outcome="won"
      stars={stars}
      total={{ label: t().score, value: play.points }}
      sum={boardSum(play)}
      {...shared}
    >
      {bestBefore && play.now < bestBefore.ms && !settings.value.calm && <p class="verdict">{t().newBest}</p>}
      {endsChapter && <NewTheme theme={CHAPTER_IDS[chapterOf(level)]} />}
    </Result>
  );
}
