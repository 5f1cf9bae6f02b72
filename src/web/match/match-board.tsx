import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { FOG_REACH, PAIRS_TO_PARRY, WARNING_MS } from '../../game/match/items.ts';
import { placesOf } from '../../game/match/standings.ts';
import type { Point } from '../board/view.ts';
import { artOf } from '../items/item-art.ts';
import { SessionBoard, type SessionBoardProps } from '../play/session-board.tsx';
import type { MatchView } from './match-view.ts';
import { nameOf } from './people.tsx';
import { marksOf } from './sharers.tsx';
import { wayOf } from './ways.tsx';
import { t } from './words.ts';
import './match.css';

/** The attacks on their way, each with the time left to parry it. */
export function Threats({ match }: { match: MatchView }): VNode {
  return (
    <div class="threats">
      {match.mine?.player.incoming.map(({ id, item, from, pairs }) => (
        <p key={id} class="threat" style={`--warning:${WARNING_MS}ms`}>
          <img class="item-picture" src={artOf(item).url} alt="" />
          <span>
            <b>{t().threat(nameOf(match.deal.players[from]), artOf(item).name)}</b>
            <small>{t().parry(PAIRS_TO_PARRY - pairs)}</small>
          </span>
        </p>
      ))}
    </div>
  );
}

/** The text that covers a board whose player has stopped, while the others play on. */
function signOn({ shown, shownSeat, seat, seats, format }: MatchView): string {
  const { status } = shown.player;
  if (shownSeat.value !== seat || status === 'left') return t().statuses[status];
  if (status === 'cleared') return `${t().placeSoFar(placesOf(seats.value)[seat])} ${t().pickABoard}`;
  return format.clock === 'player' ? t().youAreOut : t().lossReason.time;
}

export function MatchBoard({
  match,
  ...input
}: { match: MatchView } & Pick<SessionBoardProps, 'keys' | 'onPick'>): VNode {
  const playing = match.mine !== null;
  const curses = match.curses.value;
  const fogged = playing && curses.includes('fog');
  const { status } = match.shown.player;
  // A cleared board usually ends the match, so it gets no sign in the moment before the server confirms that.
  const stopped =
    status === 'cleared' ? match.format.waitsForAll : status !== 'in' && !match.format.sharedBoard;
  const lantern = useRef<Point>({ x: 3, y: 3 });
  const [, redraw] = useState('');
  const moveLantern = (place: Point): void => {
    lantern.current = place;
    if (fogged) redraw(`${place.x},${place.y}`);
  };
  const isFar = ({ x, y }: Point): boolean =>
    Math.hypot(x - lantern.current.x, y - lantern.current.y) > FOG_REACH;
  const { side } = match.deal.players[match.seat ?? 0];
  const team = playing && match.deal.options.teams ? ` · ${t().yourTeam(t().teamNames[side])}` : '';
  return (
    <SessionBoard
      key={`${match.shownSeat.value} ${match.shown.player.behind.length}`}
      {...input}
      session={match.session}
      note={(match.format.sharedBoard ? t().wayNotes[wayOf(match.deal.options)] : t().getReady) + team}
      faceDown={match.over ? false : undefined}
      marks={match.format.sharedBoard ? marksOf(match) : undefined}
      mirrored={curses.includes('mirror')}
      isHidden={fogged ? isFar : undefined}
      onPoint={match.deal.options.items ? moveLantern : undefined}
    >
      {curses.map((curse) => (
        <div key={curse} class={`curse ${curse}`}>
          <img src={artOf(curse).url} alt={artOf(curse).name} />
        </div>
      ))}
      {!match.over && stopped && <div class="sign">{signOn(match)}</div>}
    </SessionBoard>
  );
}
