import outlines from 'glyphs:连看';
import type { VNode } from 'preact';
import { t } from './words.ts';

const NAME = '连连看';

/** The game's name on three tiles, of which the two equal ones are linked. */
export function Logo(): VNode {
  return (
    <header class="logo">
      <h1 aria-label={t().title}>
        {[...NAME].map((character, index) => (
          <span key={index} class="loose-tile">
            <svg class="face" viewBox="-100 -100 200 200" aria-hidden="true">
              <path d={outlines[character]} />
            </svg>
          </span>
        ))}
      </h1>
      <p>{t().tagline}</p>
    </header>
  );
}
