import arrowIcon from 'icon:ph/arrow-fat-up-fill';
import stillIcon from 'icon:ph/squares-four-fill';
import type { VNode } from 'preact';
import type { Slide } from '../../engine/gravity.ts';
import { Icon } from '../ui/icon.tsx';
import './gravity-arrows.css';

export function GravityArrows({ slides }: { slides: readonly Slide[] }): VNode {
  return (
    <span class="gravity-badge" data-slides={slides.length}>
      {slides.length === 0 && <Icon svg={stillIcon} />}
      {slides.map(([region, direction]) => (
        <span key={region} class={`arrow in-${region} to-${direction}`}>
          <Icon svg={arrowIcon} />
        </span>
      ))}
    </span>
  );
}
