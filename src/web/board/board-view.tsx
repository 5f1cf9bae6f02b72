import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { cellAt } from '../../engine/board.ts';
import type { Board } from '../../engine/types.ts';
import { t } from '../i18n/index.ts';
import { EffectView } from './effects.tsx';
import { faces } from './faces.ts';
import { swallowClick } from './press.ts';
import type { Table } from './table.ts';
import { type PlacedTile, tileDrawer } from './tile.tsx';
import { useBoardKeys } from './use-board-keys.ts';
import { pointOf, type View, viewOf } from './view.ts';

interface BoardViewProps {
  readonly table: Table;
  readonly faceDown?: boolean;
  /** Left out for a board that is only watched. */
  readonly onPick?: (tile: number) => void;
  /** Drawn over the tiles. */
  readonly children?: ComponentChildren;
}

/** In order of identity, so that a tile that moves keeps its element, its transition and its focus. */
function placeTiles(view: View, kinds: Board, identities: Board): PlacedTile[] {
  const byId: PlacedTile[] = [];
  identities.cells.forEach((id, index) => {
    if (id === 0) return;
    const cell = cellAt(identities, index);
    const { x, y } = pointOf(view, cell);
    byId[id] = { id, kind: kinds.cells[index], row: cell.row, col: cell.col, x, y };
  });
  return byId.filter(Boolean);
}

function Effects({ table, view }: { table: Table; view: View }): VNode {
  return (
    <div class="effects" aria-hidden="true">
      {table.effects.value.map(({ id, effect }) => (
        <EffectView key={id} view={view} effect={effect} />
      ))}
    </div>
  );
}

function tileUnder({ target }: Event): number {
  return Number((target as Element).closest<HTMLElement>('[data-tile]')?.dataset.tile);
}

/** Draws a table's tiles and reports picks. It knows no rules. */
export function BoardView({ table, faceDown = false, onPick, children }: BoardViewProps): VNode {
  const { board, tiles, hint } = table.play.value;
  const selected = table.selected.value;
  const view = viewOf(board);
  const placed = useMemo(() => placeTiles(view, board, tiles), [tiles, view.turned]);
  const drawTile = useMemo(tileDrawer, [faces.value, t(), view.turned]);
  const ref = useRef<HTMLFieldSetElement>(null);
  const tabStop = useBoardKeys(ref, placed, (tile) => onPick?.(tile));
  const pickUnder = (event: Event): void => {
    const tile = tileUnder(event);
    if (tile) onPick?.(tile);
  };

  return (
    <div class="stage">
      <div class="table" style={`--across:${view.across};--down:${view.down}`}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: useBoardKeys has the keys */}
        <fieldset
          ref={ref}
          // A turned board is a new one, or its tiles would fly across the screen.
          key={view.turned}
          class={table.shuffling.value ? 'tiles shuffling' : 'tiles'}
          data-board={onPick ? '' : undefined}
          inert={!onPick}
          aria-label={t().board}
          onPointerDown={(event) => {
            if (event.button !== 0 || faceDown) return;
            swallowClick();
            // Enter should now pause, and not press the control that had the focus.
            (document.activeElement as HTMLElement | null)?.blur();
            pickUnder(event);
          }}
          onMouseDown={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          onClick={pickUnder}
        >
          {placed.map((tile) =>
            drawTile(tile, {
              faceDown,
              selected: tile.id === selected,
              hinted: hint?.includes(tile.id) ?? false,
              tabStop: tile.id === tabStop,
            }),
          )}
        </fieldset>
        {!faceDown && <Effects table={table} view={view} />}
        {children}
      </div>
    </div>
  );
}
