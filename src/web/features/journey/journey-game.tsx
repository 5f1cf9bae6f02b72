import mapIcon from 'icon:ph/map-trifold-fill';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  CHAPTER_IDS,
  chapterOf,
  type JourneyLevel,
  LESSON_COUNT,
  placeOf,
} from '../../../content/journey/level.ts';
import { isMark } from '../../../engine/terrain.ts';
import { type Game, playOf } from '../../../game/game.ts';
import { type JourneyRecord, journeyStars } from '../../../game/modes/journey.ts';
import { terrainWords } from '../../board/terrain-looks.ts';
import { TerrainPicture } from '../../board/terrain-picture.tsx';
import { formatClock, language } from '../../i18n/index.ts';
import { GameScreen } from '../../play/game-screen.tsx';
import { Chip, TilesChip, Time } from '../../play/hud.tsx';
import { useSoloGame } from '../../play/open-game.ts';
import type { Session } from '../../play/session.ts';
import type { OpenedGame } from '../../play/solo-game.ts';
import { keepLevelBest, levelBest } from '../../storage/progress.ts';
import { lazyAhead } from '../../ui/lazy.tsx';
import { notify } from '../../ui/notices.tsx';
import { goTo } from '../../ui/route.ts';
import { LessonBoard, useLesson } from './lesson.tsx';
import { t } from './words.ts';
import './journey-game.css';

const JourneyResult = lazyAhead(async () => (await import('./journey-result.tsx')).JourneyResult);

/** A level stands as it was drawn, so a tall one has little room on a phone that is on its side. */
const CRAMPED_ROW_PX = 42;

function keepResult(game: Game<JourneyRecord>): undefined {
  const [play, { options }] = [playOf(game), game.record];
  if (play.status === 'cleared')
    keepLevelBest(options.level, { stars: journeyStars(options, play).filter(Boolean).length, ms: play.now });
}

/** Says what is new or special about a level, if anything is. */
function giveTip({ options: { level, puzzle, timeMs } }: JourneyRecord, { source, calm }: Session): void {
  const marks = new Set(source.play.board.terrain?.filter(isMark));
  const [mark] = marks.size === 1 && placeOf(level) <= 2 ? marks : [];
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

interface JourneyGameProps {
  readonly opened: OpenedGame<JourneyRecord>;
  readonly name: JourneyLevel['name'];
  readonly onRetry: () => void;
}

export function JourneyGame({ opened, name, onRetry }: JourneyGameProps): VNode {
  const { record } = opened.game;
  const { level, parMs, puzzle } = record.options;
  const [bestBefore] = useState(() => levelBest(level));
  const solo = useSoloGame(opened, keepResult);
  const { session } = solo;
  const lesson = useLesson(session, level <= LESSON_COUNT);
  useLayoutEffect(() => void (solo.play.pairs === 0 && giveTip(record, session)), []);
  const retry = (): void => {
    solo.discard();
    onRetry();
  };
  const figures = (
    <>
      <Chip
        stat="level"
        value={level - 1}
        picture={<span class="level-medal">{level}</span>}
        label={puzzle ? t().puzzle : t().journey}
      >
        {name[language.value]}
      </Chip>
      <TilesChip session={session} />
      {!puzzle && <Time session={session} label={`★ ${formatClock(parMs / 1000)}`} />}
    </>
  );
  return (
    <GameScreen
      session={session}
      title={t().levelNumber(level)}
      scene={CHAPTER_IDS[chapterOf(level)]}
      look="journey"
      figures={figures}
      board={lesson && <LessonBoard session={session} lesson={lesson} known={Boolean(bestBefore)} />}
      undoDue={lesson?.undoDue.value}
      menu={{
        restart: { label: t().restart, go: retry },
        quit: { label: t().map, icon: mapIcon, go: () => goTo('/journey') },
      }}
    >
      {solo.phase.value !== 'playing' && (
        <JourneyResult game={solo.game.value} bestBefore={bestBefore} onRetry={retry} />
      )}
    </GameScreen>
  );
}
