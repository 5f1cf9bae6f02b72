// One transparent button for each cell. They never move; only their attributes follow the tiles.

import { TERRAIN } from '../../engine/terrain-table.ts';
import { t } from '../i18n/index.ts';
import { faceName } from './faces.ts';
import { keyOf } from './paint/atlas.ts';
import type { Picture } from './paint/tile-art.ts';
import { terrainWords } from './terrain-looks.ts';
import { type Spot, spokenPlace } from './view.ts';

export interface CellState {
  readonly spot: Spot;
  readonly picture: Picture | undefined;
  readonly selected: boolean;
  readonly hinted: boolean;
  readonly tabStop: boolean;
  /** Whether the cursor of the board's own keys is here. */
  readonly cursor: boolean;
  /** The colour of another player who has selected the tile. */
  readonly mark: string | undefined;
}

type Attributes = Record<string, string | number | false | undefined>;

function nameOf(spot: Spot, { face, look, terrain }: Picture): string {
  const tile = face && (look === 'back' ? t().hiddenTile : 'text' in face ? face.text : faceName(face.kind));
  return [tile, terrain && terrainWords(terrain).spoken, spokenPlace(spot)].filter(Boolean).join(', ');
}

function attributesOf({ spot, picture, selected, hinted, tabStop, cursor, mark }: CellState): Attributes {
  const { row, col, kind, terrain } = spot;
  return {
    // Tells the page's key and click handlers that this button is the board, and no control.
    'data-tile': '',
    'data-row': row,
    'data-col': col,
    'data-kind': kind > 0 && kind,
    'data-terrain': terrain && TERRAIN[terrain].name,
    'data-hint': hinted && '',
    'aria-pressed': kind > 0 && `${selected}`,
    'aria-label': picture && nameOf(spot, picture),
    'aria-hidden': !picture && 'true',
    tabindex: tabStop ? 0 : -1,
    class: `${kind ? 'tile' : ''}${cursor ? ' cursor' : ''}${mark ? ' marked' : ''}`,
    'data-look': picture?.look,
  };
}

function isSame(a: CellState, b: CellState): boolean {
  return (
    a.spot.kind === b.spot.kind &&
    a.selected === b.selected &&
    a.hinted === b.hinted &&
    a.tabStop === b.tabStop &&
    a.cursor === b.cursor &&
    a.mark === b.mark &&
    (a.picture && keyOf(a.picture)) === (b.picture && keyOf(b.picture))
  );
}

/**
 * Returns what keeps the buttons in `grid` up to date. They are set by hand, as a pick has no time to
 * render 180 of them. Make a new one when the view, the faces or the language change.
 */
export function cellKeeper(): (grid: HTMLElement, states: readonly CellState[]) => void {
  const kept: { state: CellState; attributes: Attributes }[] = [];
  return (grid, states) => {
    while (grid.children.length > states.length) grid.lastChild?.remove();
    states.forEach((state, index) => {
      const before = kept[index];
      if (before && isSame(before.state, state)) return;
      const button =
        grid.children[index] ??
        grid.appendChild(Object.assign(document.createElement('button'), { type: 'button' }));
      const attributes = attributesOf(state);
      for (const name in attributes) {
        const value = attributes[name];
        if (before && value === before.attributes[name]) continue;
        if (value === false || value === undefined) button.removeAttribute(name);
        else button.setAttribute(name, `${value}`);
      }
      // Not as an attribute, which the content security policy forbids.
      if (!before || state.mark !== before.state.mark) (button as HTMLElement).style.color = state.mark ?? '';
      kept[index] = { state, attributes };
    });
  };
}
