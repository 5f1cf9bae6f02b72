import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Member, MemberLooks } from '../../../formats/family.ts';
import { Avatar } from '../../match/people.tsx';
import { asMember, currentMember, members } from '../../storage/family.ts';
import { allStars } from '../../storage/progress.ts';
import { t } from './words.ts';
import './players.css';

/** A player with no name goes by their animal's. */
export function nameOfMember({ name, avatar }: MemberLooks): string {
  return name || t().animals[avatar];
}

export function CurrentPlayer(): VNode {
  const member = currentMember();
  return (
    <span class="current-player">
      <Avatar avatar={member.avatar} />
      <bdi>{nameOfMember(member)}</bdi>
    </span>
  );
}

interface PlayerCardsProps {
  readonly marked?: Member;
  readonly onChoose: (member: Member) => void;
  /** More cards, after the players'. */
  readonly children?: ComponentChildren;
}

/** Each player as a large picture, so that a child who cannot read finds their own. */
export function PlayerCards({ marked, onChoose, children }: PlayerCardsProps): VNode {
  // Looking at another player's data counts as a change of the store, so doing it at each drawing would never end.
  const stars = useMemo(() => members().map((member) => asMember(member, allStars)), [members()]);
  return (
    <div class="player-cards">
      {members().map((member, index) => (
        <button
          key={member.id}
          type="button"
          class={member.id === marked?.id ? 'button gold' : 'button'}
          data-player={index + 1}
          aria-pressed={member.id === marked?.id}
          onClick={() => onChoose(member)}
        >
          <Avatar avatar={member.avatar} />
          <bdi>{nameOfMember(member)}</bdi>
          <small>{`★ ${stars[index]}`}</small>
        </button>
      ))}
      {children}
    </div>
  );
}
