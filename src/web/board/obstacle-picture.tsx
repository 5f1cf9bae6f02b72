import type { VNode } from 'preact';
import { OBSTACLE_ART } from './paint/obstacle-art.ts';
import type { Obstacle } from './types.ts';

/** Stone, a crate or ice off the board, one `em` wide. */
export function ObstaclePicture({ obstacle }: { obstacle: Obstacle }): VNode {
  return (
    <span class="icon" aria-hidden="true">
      <svg viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
        {obstacle === '*' && <rect x="4" y="4" width="92" height="92" rx="12" style="fill:var(--white)" />}
        {OBSTACLE_ART[obstacle].map(([path, colour, width], layer) => (
          <path
            key={layer}
            d={path}
            fill={width ? 'none' : colour}
            stroke={colour}
            stroke-width={width ?? 0}
          />
        ))}
      </svg>
    </span>
  );
}
