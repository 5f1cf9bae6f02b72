import crownIcon from 'icon:ph/crown-fill';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../ui/icon.tsx';
import './podium.css';

const PODIUM_STEPS = 3;

export interface Placed {
  /** The winner's place is 1. Players who share a place stand on steps of the same height. */
  readonly place: number;
  readonly name: string;
  readonly picture: ComponentChildren;
  /** What they did: a time, or a count. */
  readonly figure?: ComponentChildren;
  readonly mine?: boolean;
}

/**
 * Shows the first three of `placed`, or the first `steps`. They must be in order of place. It grows with its font
 * size.
 */
export function Podium({
  placed,
  steps = PODIUM_STEPS,
}: {
  placed: readonly Placed[];
  steps?: number;
}): VNode {
  return (
    <ol class={steps > PODIUM_STEPS + 1 ? 'podium crowded' : 'podium'}>
      {placed.slice(0, steps).map(({ place, name, picture, figure, mine }, index) => (
        <li key={index} class={mine ? 'mine' : ''} data-place={place}>
          {place === 1 && <Icon svg={crownIcon} />}
          <span class="podium-picture">{picture}</span>
          <bdi>{name}</bdi>
          <span class="podium-step">
            <b>{place}</b>
            <small>{figure}</small>
          </span>
        </li>
      ))}
    </ol>
  );
}
