import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MatchRecord, Venue } from '../../game/match/actions.ts';
import { Button } from '../ui/button.tsx';
import { goTo } from '../ui/route.ts';
import { openNewMatch, unfinishedAt } from './open-match.ts';
import { t } from './words.ts';

/** Starts a match in the page, or goes on with the last one. A new match leaves that one among the saved games. */
export function StartButtons({
  venue,
  since,
  deal,
}: {
  venue: Venue;
  since?: number;
  deal: () => MatchRecord;
}): VNode {
  const unfinished = useMemo(() => unfinishedAt(venue, since), [since]);
  return (
    <>
      <Button
        look={unfinished ? 'large' : 'primary large'}
        icon={unfinished ? restartIcon : playIcon}
        action="start-match"
        onClick={() => openNewMatch(venue, deal())}
      >
        {unfinished ? t().newRace : t().start}
      </Button>
      {unfinished && (
        <Button
          look="primary large"
          icon={playIcon}
          action="continue-race"
          onClick={() => goTo(`/${venue}/${unfinished.id}`)}
        >
          {t().continue}
        </Button>
      )}
    </>
  );
}
