import type { VNode } from 'preact';
import type { ClassProgress, Runner } from '../../../protocol/messages.ts';
import { formatDuration } from '../../i18n/index.ts';
import { Avatar } from '../../match/people.tsx';
import { Podium } from '../../match/podium.tsx';
import { t } from './words.ts';

export function figureOf({ ms, pairs }: Runner): string {
  return ms === null ? t().pairCount(pairs) : formatDuration(ms);
}

/** A class's podium. Until the end only those who have finished stand on it, and then whoever took a pair. */
export function Leaders({
  progress: { runners, over },
  ownId,
}: {
  progress: ClassProgress;
  ownId?: string;
}): VNode {
  const placed = runners
    .filter(({ ms, pairs }) => (over ? pairs > 0 : ms !== null))
    .map((runner) => ({
      ...runner,
      picture: <Avatar {...runner} />,
      figure: figureOf(runner),
      mine: runner.id === ownId,
    }));
  return <Podium placed={placed} />;
}
