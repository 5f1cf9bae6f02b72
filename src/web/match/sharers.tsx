import awayIcon from 'icon:ph/wifi-slash-bold';
import type { VNode } from 'preact';
import { pairsOfSide } from '../../game/match/standings.ts';
import type { Mark } from '../board/types.ts';
import { Icon } from '../ui/icon.tsx';
import type { MatchView } from './match-view.ts';
import { SpeechBubble } from './opponents.tsx';
import { Avatar, nameOf } from './people.tsx';
import { t } from './words.ts';
import './sharers.css';

/** Each seat's colour. None is red, because red marks the player's own selected tile. */
const COLOURS = ['blue', 'orange', 'purple', 'green-light', 'ink', 'gold'].map((hue) => `var(--${hue})`);

/** The others' selections, each in their colour. */
export function marksOf({ seat: own, seats, selections }: MatchView): Mark[] {
  return seats.value.flatMap(({ player }, seat) => {
    const tile = selections.value[seat];
    const shown = tile && seat !== own && player.status === 'in' && player.awaySince === null;
    return shown ? { tile, colour: COLOURS[seat] } : [];
  });
}

/** The pairs that each team has taken in Grab. */
export function TeamTotals({ match }: { match: MatchView }): VNode {
  const sides = [...new Set(match.deal.players.map(({ side }) => side))].sort();
  return (
    <p class="team-totals">
      {sides.map((side) => (
        <span key={side} class="team-mark" data-team={side}>
          {t().teamNames[side]} <b>{pairsOfSide(match.seats.value, side)}</b>
        </span>
      ))}
    </p>
  );
}

/** Everyone at a shared board, each with their colour and the pairs that they have taken. */
export function Sharers({ match }: { match: MatchView }): VNode {
  const { players, options } = match.deal;
  return (
    <ul class="opponents sharers" data-count={players.length}>
      {options.teamTotals && (
        <li>
          <TeamTotals match={match} />
        </li>
      )}
      {match.seats.value.map(({ player: { status, awaySince, pairs, side } }, seat) => (
        <li
          key={seat}
          class={status === 'left' || awaySince !== null ? 'sharer idle' : 'sharer'}
          style={`--colour:${COLOURS[seat]}`}
          data-rival={seat === match.seat ? undefined : seat}
          data-team={options.teams ? side : undefined}
        >
          <Avatar {...players[seat]} />
          <bdi>{seat === match.seat ? t().you : nameOf(players[seat])}</bdi>
          {status === 'in' && awaySince !== null && <Icon svg={awayIcon} />}
          <b key={pairs}>{pairs}</b>
          <SpeechBubble bubble={match.bubbles.value[seat]} />
        </li>
      ))}
    </ul>
  );
}
