import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { offerAfter, tallyAfter } from '../../../game/two.ts';
import type { MatchView } from '../../match/match-view.ts';
import { openNewMatch, unfinishedAt, useLocalMatch } from '../../match/open-match.ts';
import { TwoBoards } from '../../match/two-boards.tsx';
import { Portrait } from '../../match/two-players.tsx';
import { adoptRace } from '../../storage/adopt-race.ts';
import { Button } from '../../ui/button.tsx';
import { Setup } from './setup.tsx';
import { changeTwo, dealRace, isFaceToFace, readTwo, SCENE, setHeadStart } from './stored.ts';
import { t } from './words.ts';

function HeadStartOffer({ match }: { match: MatchView }): VNode | null {
  const offer = offerAfter(match.deal, match.seats.value);
  if (!offer) return null;
  const { seat, headStart } = offer;
  const accept = (): void => {
    setHeadStart(seat, headStart);
    openNewMatch('two', dealRace());
  };
  return (
    <Button look="gold captioned" action="accept-head-start" onClick={accept}>
      <Portrait seat={seat} />
      <span>
        {t().evenItOut}
        <small>{t().offer(t().players[seat], headStart)}</small>
      </span>
    </Button>
  );
}

function Race({ id }: { id: string }): VNode | null {
  const match = useLocalMatch(id, t().players, (seats) =>
    changeTwo({ wins: tallyAfter(readTwo().wins, seats) }),
  );
  // Every move writes to the store. Computed values keep that from rendering the screen again.
  const facing = useComputed(() => isFaceToFace(readTwo())).value;
  const wins = [
    useComputed(() => readTwo().wins[0]).value,
    useComputed(() => readTwo().wins[1]).value,
  ] as const;
  if (!match) return null;
  return (
    <TwoBoards
      match={match}
      venue="two"
      title={t().venues.two}
      scene={SCENE}
      look={facing ? 'facing' : ''}
      figures={null}
      wins={wins}
      dealNext={dealRace}
      nextLabel={t().rematch}
    >
      <HeadStartOffer match={match.views[0]} />
    </TwoBoards>
  );
}

/** The route `/two/race` is from the release that kept only one race. It opens the latest. */
export function Two({ rest }: { rest: string }): VNode {
  const id = useMemo(() => {
    adoptRace();
    return (rest === 'race' && unfinishedAt('two')?.id) || rest;
  }, []);
  return id ? <Race id={id} /> : <Setup />;
}
