import type { ComponentChildren, VNode } from 'preact';
import { artOf } from '../items/item-art.ts';
import { GameScreen, type GameScreenProps } from '../play/game-screen.tsx';
import { Chip, StreakLabel, Time } from '../play/hud.tsx';
import { ItemSlots } from './item-slots.tsx';
import { MatchBoard, Threats } from './match-board.tsx';
import type { MatchView } from './match-view.ts';
import { Opponents } from './opponents.tsx';
import { Avatar, nameOf } from './people.tsx';
import { Sharers } from './sharers.tsx';
import { t } from './words.ts';

function ShownPlayer({ match }: { match: MatchView }): VNode {
  const shown = match.deal.players[match.shownSeat.value];
  const { player, play } = match.shown;
  const label =
    match.shownSeat.value === match.seat || match.format.sharedBoard ? t().tilesLeft : nameOf(shown);
  return (
    <div class="shown-player" data-team={match.deal.options.teams ? player.side : undefined}>
      <Chip
        stat="tiles"
        value={play.tilesLeft}
        picture={<Avatar {...shown} />}
        label={<StreakLabel session={match.session} label={label} />}
      >
        {play.tilesLeft}
        {player.shielded && <img class="item-picture" src={artOf('shield').url} alt={artOf('shield').name} />}
      </Chip>
    </div>
  );
}

interface MatchScreenProps extends Pick<GameScreenProps, 'title' | 'scene' | 'tools' | 'menu' | 'children'> {
  readonly match: MatchView;
  /** This goes beside the clock. */
  readonly corner?: ComponentChildren;
}

/** A match for one person at this screen: their own board large, and the other players beside it. */
export function MatchScreen({ match, corner, tools, children, ...screen }: MatchScreenProps): VNode {
  const figures = (
    <>
      <ShownPlayer match={match} />
      <Time session={match.session} />
      {corner}
    </>
  );
  return (
    <GameScreen
      // A new key closes the menu, if it is open as the match ends.
      key={match.over}
      {...screen}
      session={match.session}
      look="match"
      figures={figures}
      board={<MatchBoard match={match} />}
      tools={match.mine ? match.deal.options.items && <ItemSlots match={match} /> : tools}
    >
      {match.format.sharedBoard ? <Sharers match={match} /> : <Opponents match={match} />}
      <Threats match={match} />
      {children}
    </GameScreen>
  );
}
