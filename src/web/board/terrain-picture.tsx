import type { VNode } from 'preact';
import { TERRAIN, type TerrainMark } from '../../engine/terrain-table.ts';
import { TERRAIN_LOOKS } from './terrain-looks.ts';

/** One cell of terrain as an icon, one `em` wide. Terrain that covers a tile is shown over a blank one. */
export function TerrainPicture({ mark }: { mark: TerrainMark }): VNode {
  return (
    <span class="icon" aria-hidden="true">
      <svg viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
        {TERRAIN[mark].coversTile && (
          <rect x="4" y="4" width="92" height="92" rx="12" style="fill:var(--white)" />
        )}
        {TERRAIN_LOOKS[mark].layers.map(([path, colour, width], layer) => (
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
