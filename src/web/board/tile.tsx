import type { VNode } from 'preact';
import { FACE_COUNT } from '../../game/dealing.ts';
import { t } from '../i18n/index.ts';
import { faceName, faceUrl } from './faces.ts';
import { type Point, spokenPlace } from './view.ts';

export interface PlacedTile extends Point {
  readonly id: number;
  readonly row: number;
  readonly col: number;
  readonly kind: number;
}

export interface TileLook {
  readonly faceDown: boolean;
  readonly selected: boolean;
  readonly hinted: boolean;
  readonly lit: boolean;
  readonly tabStop: boolean;
}

export function placeAt({ x, y }: Point): string {
  return `transform:translate(${x * 100}%,${y * 100}%)`;
}

function drawTile(tile: PlacedTile, { faceDown, selected, hinted, lit, tabStop }: TileLook): VNode {
  const { id, row, col, kind } = tile;
  return (
    <button
      key={id}
      type="button"
      class={`tile${kind > FACE_COUNT ? ' special' : ''}${lit ? ' lit' : ''}`}
      style={placeAt(tile)}
      data-tile={id}
      data-row={row}
      data-col={col}
      data-kind={kind}
      data-hint={hinted ? '' : undefined}
      aria-pressed={selected}
      aria-label={`${faceDown ? t().hiddenTile : faceName(kind)}, ${spokenPlace(tile)}`}
      tabIndex={tabStop ? 0 : -1}
    >
      {faceDown ? <span class="face back" /> : <img class="face" src={faceUrl(kind)} alt="" />}
    </button>
  );
}

/**
 * Hands back the very same node for a tile that has not changed, which Preact then skips: a pick
 * renders a few tiles and not all 180. Make a new one when the faces, the language or the view change.
 */
export function tileDrawer(): (tile: PlacedTile, look: TileLook) => VNode {
  const drawn: { state: number; node: VNode }[] = [];
  return (tile, look) => {
    const flags = +look.faceDown + 2 * +look.selected + 4 * +look.hinted + 8 * +look.tabStop + 16 * +look.lit;
    const state = ((tile.kind * 32 + tile.row) * 32 + tile.col) * 32 + flags;
    if (drawn[tile.id]?.state !== state) drawn[tile.id] = { state, node: drawTile(tile, look) };
    return drawn[tile.id].node;
  };
}
