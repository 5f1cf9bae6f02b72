import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { PAIRS_TO_PARRY, WARNING_MS } from '../../../../game/match/items.ts';
import type { Point } from '../../../board/view.ts';
import { artOf } from '../../../play/item-art.ts';
import { SessionBoard } from '../../../play/session-board.tsx';
import { nameOf } from '../people.tsx';
import { t } from '../words.ts';
import type { OnlineMatch } from './online-match.ts';

/** How far, in tiles, one sees through fog. */
const LANTERN_REACH = 2.3;

/** The attacks on their way, each with the time left to parry it. */
export function Threats({ match }: { match: OnlineMatch }): VNode {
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

export function MatchBoard({ match }: { match: OnlineMatch }): VNode {
  const playing = match.mine !== null;
  const curses = match.curses.value;
  const fogged = playing && curses.includes('fog');
  const { status } = match.shown.player;
  const lantern = useRef<Point>({ x: 3, y: 3 });
  const [, redraw] = useState('');
  const moveLantern = (place: Point): void => {
    lantern.current = place;
    if (fogged) redraw(`${place.x},${place.y}`);
  };
  const isFar = ({ x, y }: Point): boolean =>
    Math.hypot(x - lantern.current.x, y - lantern.current.y) > LANTERN_REACH;
  const { side } = match.deal.players[match.seat ?? 0];
  const team = playing && match.deal.options.teams ? ` · ${t().yourTeam(t().teamNames[side])}` : '';
  return (
    <SessionBoard
      key={match.shownSeat.value}
      session={match.session}
      note={t().getReady + team}
      faceDown={match.over ? false : undefined}
      mirrored={curses.includes('mirror')}
      isHidden={fogged ? isFar : undefined}
      onPoint={match.deal.options.items ? moveLantern : undefined}
    >
      {curses.map((curse) => (
        <div key={curse} class={`curse ${curse}`}>
          <img src={artOf(curse).url} alt={artOf(curse).name} />
        </div>
      ))}
      {!match.over && status !== 'in' && (
        <div class="sign">
          {match.shownSeat.value === match.seat && status === 'out' ? t().youAreOut : t().statuses[status]}
        </div>
      )}
    </SessionBoard>
  );
}
