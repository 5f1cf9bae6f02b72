// The ways into the journey: the map, a level by its number, and a saved try.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  CHAPTER_IDS,
  chapterOf,
  type JourneyLevel,
  LEVEL_COUNT,
  placeOf,
} from '../../../content/journey/level.ts';
import { resumeGame } from '../../../game/game.ts';
import { type JourneyRecord, journeyRecord } from '../../../game/modes/journey.ts';
import { portrait } from '../../board/view.ts';
import type { OpenedGame } from '../../play/solo-game.ts';
import { randomId } from '../../storage/random-id.ts';
import { listSaves } from '../../storage/saves.ts';
import { lazy } from '../../ui/lazy.tsx';
import { warn } from '../../ui/notices.tsx';
import { goTo } from '../../ui/route.ts';
import { JourneyGame } from './journey-game.tsx';
import { t } from './words.ts';

type Try = OpenedGame<JourneyRecord>;

interface LevelProps {
  readonly level: number;
  /** By default the level's latest unfinished try, or else a new one. */
  readonly saved?: Try;
}

const JourneyMap = lazy(async () => (await import('./map.tsx')).JourneyMap);

function savedTry(level: number): Try | undefined {
  return listSaves().find(
    ({ game: { record } }) => record.mode === 'journey' && record.options.level === level,
  ) as Try | undefined;
}

function Level({ level, saved, design }: LevelProps & { design: JourneyLevel }): VNode {
  const newTry = (): Try => ({
    id: randomId(),
    game: resumeGame(journeyRecord(level, design, randomId(), portrait.peek())),
  });
  const [opened, setOpened] = useState(() => saved ?? savedTry(level) ?? newTry());
  return <JourneyGame key={opened} opened={opened} name={design.name} onRetry={() => setOpened(newTry())} />;
}

/** Each chapter's levels are fetched when one of them is first played. */
const CHAPTERS = CHAPTER_IDS.map((_, chapter) =>
  lazy<LevelProps>(async () => {
    const { LEVELS } = await import(`../../../content/journey/chapter-${chapter + 1}.ts`);
    return (props) => <Level {...props} design={LEVELS[placeOf(props.level) - 1]} />;
  }),
);

function AnyLevel(props: LevelProps): VNode {
  const ChapterLevel = CHAPTERS[chapterOf(props.level)];
  return <ChapterLevel {...props} />;
}

export function SavedLevel(saved: Try): VNode {
  return <AnyLevel level={saved.game.record.options.level} saved={saved} />;
}

export function Journey({ rest }: { rest: string }): VNode {
  // Chat apps take a full stop or a bracket into a link.
  const level = Number.parseInt(rest, 10);
  const exists = level >= 1 && level <= LEVEL_COUNT;
  useEffect(() => {
    if (exists || !rest) return;
    goTo('/journey');
    warn('level', t().noSuchLevel(LEVEL_COUNT));
  }, []);
  return exists ? <AnyLevel level={level} /> : <JourneyMap />;
}
