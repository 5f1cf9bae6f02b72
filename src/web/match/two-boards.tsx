import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import type { ComponentChildren, VNode } from 'preact';
import type { MatchRecord, Venue } from '../../game/match/actions.ts';
import type { Both } from '../../game/two.ts';
import { GameScreen, type GameScreenProps } from '../play/game-screen.tsx';
import { Button } from '../ui/button.tsx';
import { goUp } from '../ui/route.ts';
import type { LocalMatch } from './local-match.ts';
import { openNewMatch } from './open-match.ts';
import { MatchResult } from './results.tsx';
import { Side } from './side.tsx';
import { Tally } from './two-players.tsx';
import { t } from './words.ts';
import './two-boards.css';

interface TwoBoardsProps extends Pick<GameScreenProps, 'title' | 'scene' | 'look' | 'figures' | 'tools'> {
  readonly match: LocalMatch;
  readonly venue: Venue;
  readonly wins: Both<number>;
  readonly dealNext: () => MatchRecord;
  readonly nextLabel: string;
  /** What the result shows besides the podium and the tally. */
  readonly children?: ComponentChildren;
}

/** A race between two people at one screen, each on their own half, and its result. */
export function TwoBoards({
  match,
  venue,
  wins,
  dealNext,
  nextLabel,
  look = '',
  children,
  ...screen
}: TwoBoardsProps): VNode {
  const [first] = match.views;
  const restart = (): void => openNewMatch(venue, dealNext(), match);
  const footer = (
    <>
      <Button action="quit" onClick={goUp}>
        {t().back}
      </Button>
      <Button
        look="primary"
        icon={restartIcon}
        action="rematch"
        onClick={() => openNewMatch(venue, dealNext())}
      >
        {nextLabel}
      </Button>
    </>
  );
  return (
    <GameScreen
      {...screen}
      session={first.session}
      look={`two ${look}`}
      shared
      board={match.views.map((view, seat) => <Side key={seat} match={view} seat={seat} wins={wins[seat]} />)}
      menu={{ restart: { label: t().restart, warning: [t().restart, t().restartRaceWarning], go: restart } }}
    >
      {match.over.value && (
        <MatchResult match={first} footer={footer}>
          {/* The players may still be hammering Space and Enter, so no button is given the focus. */}
          <div class="column race-result" tabIndex={-1} autofocus>
            <Tally names={first.deal.players.map(({ name }) => name)} wins={wins} />
            {children}
          </div>
        </MatchResult>
      )}
    </GameScreen>
  );
}
