// The journey's routes: the map, and a level by its number.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type JourneyLevel, LAST_LEVEL } from '../../../content/journey/level.ts';
import { mayBeginGame, withNewId } from '../../play/open-game.ts';
import { SoloScreen } from '../../play/solo-screen.tsx';
import { listSaves } from '../../storage/saves.ts';
import { lazy } from '../../ui/lazy.tsx';
import { LoadFailed } from '../../ui/load-failed.tsx';
import { warn } from '../../ui/notices.tsx';
import { goTo, goUp } from '../../ui/route.ts';
import { designOf, isWaitingForTiles, newTry } from './levels.ts';
import { journeyPage } from './mode.tsx';
import { t } from './words.ts';

const JourneyMap = lazy(async () => (await import('./map.tsx')).JourneyMap);

/** The level's latest unfinished try, or else a new one. */
function Level({ level, design }: { level: number; design: JourneyLevel }): VNode | null {
  const [opened] = useState(
    () =>
      listSaves('journey').find(({ game }) => game.record.options.level === level) ??
      (mayBeginGame() && withNewId(newTry(level, design))),
  );
  useEffect(() => void (opened || goTo('/')), []);
  return opened ? <SoloScreen page={journeyPage} opened={opened} /> : null;
}

export function Journey({ rest }: { rest: string }): VNode | null {
  // Chat apps often take a full stop or a bracket into a link, so whatever follows the number is ignored.
  const level = Number.parseInt(rest, 10);
  const exists = level >= 1 && level <= LAST_LEVEL;
  useEffect(() => {
    if (exists || !rest) return;
    goTo('/journey');
    warn('level', t().noSuchLevel(LAST_LEVEL));
  }, []);
  if (!exists) return <JourneyMap />;
  const design = designOf(level);
  if (isWaitingForTiles(level)) return null;
  return design === 'failed' ? (
    <LoadFailed onClose={goUp} />
  ) : (
    design && <Level level={level} design={design} />
  );
}
