import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { PAIRS_TO_PARRY, WARNING_MS } from '../../../../game/versus/items.ts';
import { BoardView } from '../../../board/board-view.tsx';
import type { Point } from '../../../board/view.ts';
import { artOf } from '../../../play/item-art.ts';
import { nameOf } from '../people.tsx';
import { t } from '../words.ts';
import type { Race } from './race.ts';

/** How far, in tiles, one sees through fog. */
const LANTERN_REACH = 2.3;

function Countdown({ seconds, note }: { seconds: number | null; note: string }): VNode {
  return (
    <div class="sign" key={seconds}>
      {seconds !== null && <strong>{seconds}</strong>}
      {seconds === null ? t().onHold : note}
    </div>
  );
}

/** The attacks on their way, each with the time left to parry it. */
export function Threats({ race }: { race: Race }): VNode {
  return (
    <div class="threats">
      {race.mine?.incoming.map(({ id, item, from, pairs }) => (
        <p key={id} class="threat" style={`--warning:${WARNING_MS}ms`}>
          <img class="item-picture" src={artOf(item).url} alt="" />
          <span>
            <b>{t().threat(nameOf(race.deal.players[from]), artOf(item).name)}</b>
            <small>{t().parry(PAIRS_TO_PARRY - pairs)}</small>
          </span>
        </p>
      ))}
    </div>
  );
}

export function RaceBoard({ race }: { race: Race }): VNode {
  const countdown = race.over ? 0 : race.countdown.value;
  const racing = race.mine !== null;
  const curses = race.over ? [] : race.curses.value;
  const fogged = racing && curses.includes('fog');
  const lantern = useRef<Point>({ x: 3, y: 3 });
  const [, redraw] = useState('');
  const moveLantern = (place: Point): void => {
    lantern.current = place;
    if (fogged) redraw(`${place.x},${place.y}`);
  };
  const isFar = ({ x, y }: Point): boolean =>
    Math.hypot(x - lantern.current.x, y - lantern.current.y) > LANTERN_REACH;
  const { side } = race.deal.players[race.seat ?? 0];
  const team = racing && race.deal.options.teams ? ` · ${t().yourTeam(t().teamNames[side])}` : '';
  return (
    <BoardView
      key={race.shownSeat.value}
      {...race.table.value.view}
      faceDown={countdown !== 0}
      mirrored={curses.includes('mirror')}
      isHidden={fogged ? isFar : undefined}
      onPoint={race.deal.options.items ? moveLantern : undefined}
      onPick={race.shownSeat.value === race.seat && countdown === 0 ? (tile) => race.pick(tile) : undefined}
    >
      {curses.map((curse) => (
        <div key={curse} class={`curse ${curse}`}>
          <img src={artOf(curse).url} alt={artOf(curse).name} />
        </div>
      ))}
      {!race.over && race.shown.status !== 'in' && (
        <div class="sign">
          {race.shownSeat.value === race.seat ? t().youAreOut : t().statuses[race.shown.status]}
        </div>
      )}
      {countdown !== 0 && <Countdown seconds={countdown} note={t().getReady + team} />}
    </BoardView>
  );
}
