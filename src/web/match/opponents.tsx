import targetIcon from 'icon:ph/crosshair-bold';
import awayIcon from 'icon:ph/wifi-slash-bold';
import type { VNode } from 'preact';
import { MiniBoard } from '../board/mini-board.tsx';
import { artOf } from '../items/item-art.ts';
import { Icon } from '../ui/icon.tsx';
import type { Bubble, MatchView } from './match-view.ts';
import { Avatar, nameOf } from './people.tsx';
import { t } from './words.ts';
import './opponents.css';

export function SpeechBubble({ bubble }: { bubble?: Bubble }): VNode | null {
  return bubble ? (
    <span class="bubble">
      {bubble.picture && <img src={bubble.picture} alt="" />}
      {bubble.text}
    </span>
  ) : null;
}

/** While playing, a tap chooses the target of attacks; otherwise it chooses whose board to follow. */
function Opponent({ match, seat }: { match: MatchView; seat: number }): VNode {
  const {
    play,
    player: { status, awaySince, shielded, side },
  } = match.seats.value[seat];
  const { tilesLeft } = play;
  const player = match.deal.players[seat];
  const { items, teams } = match.deal.options;
  const playing = match.mine !== null;
  const targeted = playing && items && match.target === seat;
  const away = status === 'in' && awaySince !== null;
  const state = away ? t().away : t().statuses[status];
  const choose = (): void => {
    if (!playing) match.follow(seat);
    else if (side !== match.mine?.player.side && status === 'in') match.chosenTarget.value = seat;
  };
  return (
    <button
      type="button"
      class={state && status !== 'cleared' ? 'opponent idle' : 'opponent'}
      data-rival={seat}
      data-team={teams ? player.side : undefined}
      aria-pressed={playing ? targeted : match.shownSeat.value === seat}
      aria-label={[
        t().opponent(nameOf(player), tilesLeft),
        teams ? t().teamNames[player.side] : '',
        state,
      ].join(' ')}
      onClick={choose}
    >
      <span class="opponent-name">
        <Avatar {...player} />
        <bdi>{nameOf(player)}</bdi>
      </span>
      <MiniBoard board={play.board} />
      <span class="opponent-figures">
        <b>{tilesLeft}</b>
        {away && <Icon svg={awayIcon} />}
        {state ? <small>{state}</small> : play.streak > 1 && <small class="streak">×{play.streak}</small>}
        {shielded && <img src={artOf('shield').url} alt="" />}
      </span>
      {targeted && (
        <span class="badge" title={t().target}>
          <Icon svg={targetIcon} />
        </span>
      )}
      <SpeechBubble bubble={match.bubbles.value[seat]} />
    </button>
  );
}

export function Opponents({ match }: { match: MatchView }): VNode {
  const seats = [...match.deal.players.keys()].filter((seat) => seat !== match.seat || !match.mine);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus on the board
    <div class="opponents" data-count={seats.length} onMouseDown={(event) => event.preventDefault()}>
      {seats.map((seat) => (
        <Opponent key={seat} match={match} seat={seat} />
      ))}
    </div>
  );
}
