// The parts that all rankings share.
import trophyIcon from 'icon:ph/trophy-fill';
import type { VNode } from 'preact';
import { Icon } from './icon.tsx';
import './ranking.css';

export function Place({ place }: { place: number }): VNode {
  return (
    <span class="place" data-place={place}>
      {place}
    </span>
  );
}

export function NobodyRanked({ text }: { text: string }): VNode {
  return (
    <p class="empty">
      <Icon svg={trophyIcon} />
      {text}
    </p>
  );
}
