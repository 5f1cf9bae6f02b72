// One transparent button for each cell. They never move; only their attributes follow the tiles.

import { TERRAIN } from '../../engine/terrain-table.ts';
import { t } from '../i18n/index.ts';
import { faceName } from './faces.ts';
import type { Picture } from './paint/tile-art.ts';
import { pictureOf, type Shown } from './shown.ts';
import { terrainWords } from './terrain-looks.ts';
import type { Mark } from './types.ts';
import { type Spot, spokenPlace } from './view.ts';

export interface Cells extends Shown {
  readonly hint: readonly number[] | null;
  /** The one button that the Tab key reaches. */
  readonly tabStop: Spot | undefined;
  /** A board with keys of its own draws a cursor on the tab stop, in place of the focus ring. */
  readonly drawsCursor: boolean;
  readonly marks: readonly Mark[];
}

type Attributes = Record<string, string | number | false | undefined>;

const places = new WeakMap<EventTarget, number>();

/** A button's place among its board's spots, or -1 for anything else. */
export function placeOf(target: EventTarget | null): number {
  return (target && places.get(target)) ?? -1;
}

function newButton(place: number): HTMLElement {
  const button = Object.assign(document.createElement('button'), { type: 'button' });
  places.set(button, place);
  return button;
}

function nameOf(spot: Spot, { face, look, terrain }: Picture): string {
  const tile = face && (look === 'back' ? t().hiddenTile : 'text' in face ? face.text : faceName(face.kind));
  return [tile, terrain && terrainWords(terrain).spoken, spokenPlace(spot)].filter(Boolean).join(', ');
}

function attributesOf(spot: Spot, cells: Cells): Attributes {
  const { row, col, tile, kind, terrain } = spot;
  const picture = pictureOf(spot, cells.looks);
  const selected = tile === cells.selected;
  const cursor = cells.drawsCursor && spot === cells.tabStop;
  const marked = cells.marks.some((mark) => mark.tile === tile);
  return {
    // This tells the page's key and click handlers that the button is part of the board, and not a control.
    'data-tile': '',
    'data-row': row,
    'data-col': col,
    'data-kind': kind > 0 && kind,
    'data-terrain': terrain && TERRAIN[terrain].name,
    'data-hint': cells.hint?.includes(tile) && '',
    'aria-pressed': kind > 0 && `${selected}`,
    'aria-label': picture && nameOf(spot, picture),
    'aria-hidden': !picture && 'true',
    tabindex: spot === cells.tabStop ? 0 : -1,
    class: `${kind ? 'tile' : ''}${cursor ? ' cursor' : ''}${marked ? ' marked' : ''}`,
    'data-look': selected && picture?.look !== 'back' ? 'selected' : picture?.look,
  };
}

/** The tiles whose buttons differ from the rest for some reason other than what they hold. */
function singledOut({ selected, hint, marks }: Cells): unknown[] {
  return [selected, ...(hint ?? []), ...marks.map(({ tile }) => tile)];
}

/**
 * Returns a function that brings the buttons in `grid` up to date. It touches only those that may have changed,
 * where rendering would go through all 180. Make a new one when the view, the faces or the language change.
 */
export function cellKeeper(): (grid: HTMLElement, cells: Cells) => void {
  const kept: Attributes[] = [];
  let before: Cells | undefined;
  return (grid, cells) => {
    while (grid.children.length > cells.spots.length) grid.lastChild?.remove();
    const same = before?.looks === cells.looks ? before.spots : [];
    const tiles = new Set([...singledOut(cells), ...(before ? singledOut(before) : [])]);
    cells.spots.forEach((spot, index) => {
      const isTabStop = spot === cells.tabStop || spot === before?.tabStop;
      if (spot === same[index] && !isTabStop && !tiles.has(spot.tile)) return;
      const button = (grid.children[index] ?? grid.appendChild(newButton(index))) as HTMLElement;
      const attributes = attributesOf(spot, cells);
      for (const name in attributes) {
        const value = attributes[name];
        if (kept[index] && value === kept[index][name]) continue;
        if (value === false || value === undefined) button.removeAttribute(name);
        else button.setAttribute(name, `${value}`);
      }
      // The content security policy forbids a `style` attribute, but allows its properties.
      button.style.color = cells.marks.find(({ tile }) => tile === spot.tile)?.colour ?? '';
      kept[index] = attributes;
    });
    before = cells;
  };
}
