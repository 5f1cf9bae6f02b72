import arrowIcon from 'icon:ph/arrow-fat-up-fill';
import stillIcon from 'icon:ph/squares-four-fill';
import type { VNode } from 'preact';
import type { Slide } from '../../engine/gravity.ts';
import { Icon } from '../ui/icon.tsx';
import './gravity-arrows.css';

interface Props {
  readonly slides: readonly Slide[];
  /** A small badge, or large arrows that sweep once over a board. */
  readonly look: 'gravity-badge' | 'gravity-sweep';
}

export function GravityArrows({ slides, look }: Props): VNode {
  return (
    <span class={`gravity ${look}`} data-slides={slides.length}>
      {slides.length === 0 && look === 'gravity-badge' && <Icon svg={stillIcon} />}
      {slides.map(([region, direction]) => (
        <span key={region} class={`arrow in-${region} to-${direction}`}>
          <Icon svg={arrowIcon} />
        </span>
      ))}
    </span>
  );
}
