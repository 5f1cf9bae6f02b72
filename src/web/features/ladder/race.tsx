import trophy from 'icon:fluent-emoji-flat/trophy';
import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import ladderIcon from 'icon:ph/ladder-simple-bold';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { rivalAbove } from '../../../game/ladder.ts';
import { RIVAL_IDS, type RivalId } from '../../../game/match/rivals.ts';
import type { Seat } from '../../../game/match/seat.ts';
import { standingsOf } from '../../../game/match/standings.ts';
import { MatchScreen } from '../../match/match-screen.tsx';
import type { MatchView } from '../../match/match-view.ts';
import { useLocalMatch } from '../../match/open-match.ts';
import { MatchResult } from '../../match/results.tsx';
import { pictureOf } from '../../rivals/pictures.ts';
import { describeHabit, rivalName } from '../../rivals/words.ts';
import { currentMember } from '../../storage/family.ts';
import { keepBeaten, notePace } from '../../storage/rivals.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { dismissNotice, notify } from '../../ui/notices.tsx';
import { goUp } from '../../ui/route.ts';
import { meet, startRace } from './start.ts';
import { t } from './words.ts';
import './race.css';

const GREETING_SECONDS = 6;

function keepResult(rival: RivalId, seats: readonly Seat[]): void {
  notePace(seats[0]);
  if (standingsOf(seats)[0].outcome === 'won') keepBeaten({ [rival]: seats[0].player.reachedAt });
}

/** After a win the one large button shows who comes next, so a child need not read it. */
function RaceResult({ view, rival }: { view: MatchView; rival: RivalId }): VNode {
  const won = view.feed.confirmed().standings?.[0].outcome === 'won';
  const next = won ? rivalAbove(rival) : undefined;
  const footer = (
    <>
      <Button icon={ladderIcon} action="quit" onClick={goUp}>
        {t().toLadder}
      </Button>
      {next ? (
        <Button look="primary next-rival" action="next-rival" autofocus onClick={() => meet(next)}>
          <img src={pictureOf(next)} alt="" />
          {t().raceRival(rivalName(next))}
          <Icon svg={playIcon} />
        </Button>
      ) : (
        <Button look="primary" icon={restartIcon} action="rematch" autofocus onClick={() => startRace(rival)}>
          {t().rematch}
        </Button>
      )}
    </>
  );
  return (
    <MatchResult match={view} footer={footer}>
      {won && !next && (
        <p class="verdict champion">
          <Icon svg={trophy} />
          {t().champion}
        </p>
      )}
    </MatchResult>
  );
}

export function Race({ id, rival }: { id: string; rival: RivalId }): VNode | null {
  const match = useLocalMatch(id, [currentMember().name || t().you, ''], (seats) => keepResult(rival, seats));
  useEffect(() => {
    const picture = <img class="item-picture" src={pictureOf(rival)} alt={rivalName(rival)} />;
    notify({ topic: 'match', text: describeHabit(rival), picture, seconds: GREETING_SECONDS });
    return () => dismissNotice('match');
  }, []);
  if (!match) return null;
  const [view] = match.views;
  const warning = [t().restart, t().restartRaceWarning] as const;
  return (
    <MatchScreen
      match={view}
      title={t().raceRival(rivalName(rival))}
      // The scenes go from morning to night as the ladder rises, and the first two rivals share the morning.
      scene={Math.max(0, RIVAL_IDS.indexOf(rival) - 1)}
      menu={{ restart: { label: t().restart, warning, go: () => startRace(rival, match) } }}
    >
      {match.over.value && <RaceResult view={view} rival={rival} />}
    </MatchScreen>
  );
}
