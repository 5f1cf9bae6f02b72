import type { VNode } from 'preact';
import type { ClassProgress, PlayerProgress } from '../../../protocol/messages.ts';
import { formatDuration } from '../../i18n/index.ts';
import { Avatar } from '../../match/people.tsx';
import { Podium } from '../../match/podium.tsx';
import { t } from './words.ts';

export function figureOf({ ms, pairs }: PlayerProgress): string {
  return ms === null ? t().pairCount(pairs) : formatDuration(ms);
}

/** A class's podium. Until the end only those who have finished stand on it, and then whoever took a pair. */
export function Leaders({
  progress: { players, over },
  ownId,
}: {
  progress: ClassProgress;
  ownId?: string;
}): VNode {
  const placed = players
    .filter(({ ms }) => over || ms !== null)
    .flatMap((player) =>
      player.place === null
        ? []
        : {
            ...player,
            place: player.place,
            picture: <Avatar {...player} />,
            figure: figureOf(player),
            mine: player.id === ownId,
          },
    );
  return <Podium placed={placed} />;
}
