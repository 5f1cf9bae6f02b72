import mapIcon from 'icon:ph/map-trifold-fill';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { chapterOf, isOnRoad, LESSON_COUNT, placeOf, sceneryOf } from '../../../content/journey/level.ts';
import { isMark } from '../../../engine/terrain.ts';
import { fromTheDeal, type Game, summaryOf } from '../../../game/game.ts';
import type { JourneyOptions, JourneyRecord } from '../../../game/modes/journey.ts';
import { countStars } from '../../../game/modes/summary.ts';
import { useLevelTileSet } from '../../board/faces.ts';
import { terrainWords } from '../../board/terrain-looks.ts';
import { TerrainPicture } from '../../board/terrain-picture.tsx';
import { formatClock, language } from '../../i18n/index.ts';
import { Chip, TilesChip, Time } from '../../play/hud.tsx';
import type { ModePage, ScreenParts, SoloProps } from '../../play/mode-page.ts';
import type { Session } from '../../play/session.ts';
import { keepLevelBest, levelBest, starsOn } from '../../storage/progress.ts';
import { lazyAhead } from '../../ui/lazy.tsx';
import { notify } from '../../ui/notices.tsx';
import { goTo } from '../../ui/route.ts';
import { LessonBoard, useLesson } from './lesson.tsx';
import { designOf, newTry, tileSetOf } from './levels.ts';
import { t } from './words.ts';
import './journey-game.css';

const JourneyResult = lazyAhead(async () => (await import('./journey-result.tsx')).JourneyResult);
const RewindButton = lazyAhead(async () => (await import('./puzzle-tools.tsx')).RewindButton);
const SkipButton = lazyAhead(async () => (await import('./puzzle-tools.tsx')).SkipButton);

/** A level is never turned, so a tall one has little room on a phone that is on its side. */
const CRAMPED_ROW_PX = 42;

function keepResult(game: Game<JourneyRecord>): undefined {
  const { outcome, stars, total } = summaryOf(game);
  if (outcome === 'won')
    keepLevelBest(game.record.options.level, { stars: countStars(stars), ms: total.value });
}

/** Says what is new or special about a level, if anything is. */
function giveTip({ options: { level, puzzle, timeMs } }: JourneyRecord, { source, calm }: Session): void {
  const marks = new Set(source.play.board.terrain?.filter(isMark));
  const [mark] = marks.size === 1 && placeOf(level) <= 2 && !isOnRoad(level) ? marks : [];
  const isCramped = innerHeight < innerWidth && innerHeight / source.play.board.rows < CRAMPED_ROW_PX;
  const text = [
    t().tips[level],
    puzzle && t().puzzleTip,
    mark && terrainWords(mark).tip,
    isCramped && t().uprightTip,
    timeMs && !calm ? t().clockTip : undefined,
  ].find(Boolean);
  if (text) notify({ topic: 'game', text, picture: mark && <TerrainPicture mark={mark} />, seconds: 8 });
}

function LevelChip({ level, puzzle }: JourneyOptions): VNode {
  const design = designOf(level);
  return (
    <Chip
      stat="level"
      value={level - 1}
      picture={<span class="level-medal">{level}</span>}
      label={puzzle ? t().puzzle : isOnRoad(level) ? t().road : t().journey}
    >
      {design && design !== 'failed' ? design.name[language.value] : t().levelNumber(level)}
    </Chip>
  );
}

function useParts({ solo, restart }: SoloProps<JourneyRecord>): ScreenParts {
  const { session } = solo;
  const { record } = solo.game.peek();
  const { level, parMs, puzzle } = record.options;
  const [before] = useState(() => ({ stars: starsOn(level), ms: levelBest(level)?.ms }));
  useLevelTileSet(tileSetOf(level));
  const lesson = useLesson(session, level <= LESSON_COUNT);
  useLayoutEffect(() => void (solo.play.pairs === 0 && giveTip(record, session)), []);
  return {
    scene: sceneryOf(chapterOf(level)),
    look: 'journey',
    figures: () => (
      <>
        <LevelChip {...record.options} />
        <TilesChip session={session} />
        {puzzle ? (
          <SkipButton level={level} />
        ) : (
          <Time session={session} label={`★ ${formatClock(parMs / 1000)}`} />
        )}
      </>
    ),
    board: lesson && <LessonBoard session={session} lesson={lesson} known={before.stars > 0} />,
    wayBack: puzzle && <RewindButton session={session} isDue={lesson?.undoDue.value} />,
    menu: { quit: { label: t().map, icon: mapIcon, go: () => goTo('/journey') } },
    result: <JourneyResult solo={solo} restart={restart} before={before} />,
  };
}

export const journeyPage: ModePage<JourneyRecord> = {
  title: () => t().journey,
  describe: ({ record }) => [t().journey, t().levelNumber(record.options.level)],
  /** A fresh deal or, if the level's chapter could not be fetched, the same one again. */
  again(game) {
    const { level } = game.record.options;
    const design = designOf(level);
    return design && design !== 'failed' ? newTry(level, design) : fromTheDeal(game);
  },
  onEnd: keepResult,
  useParts,
};
