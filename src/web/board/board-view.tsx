import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { cellAt } from '../../engine/board.ts';
import type { Board } from '../../engine/types.ts';
import { t } from '../i18n/index.ts';
import type { Table } from '../play/table.ts';
import { EffectView } from './effects.tsx';
import { faces } from './faces.ts';
import { swallowClick } from './press.ts';
import { type PlacedTile, tileDrawer } from './tile.tsx';
import { useBoardKeys } from './use-board-keys.ts';
import { type Point, pointOf, type View, viewOf } from './view.ts';

interface BoardViewProps {
  readonly table: Table;
  readonly faceDown?: boolean;
  readonly mirrored?: boolean;
  /** Tiles that lie face down while the rest play on. */
  readonly isHidden?: (place: Point) => boolean;
  readonly litKind?: number;
  /** Hears where the pointer or the keyboard's cursor is. */
  readonly onPoint?: (place: Point) => void;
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
export function BoardView(props: BoardViewProps): VNode {
  const { table, faceDown = false, mirrored, isHidden, litKind, onPoint, onPick, children } = props;
  const { board, tiles, hint } = table.play.value;
  const selected = table.selected.value;
  const view = { ...viewOf(board), mirrored };
  const placed = useMemo(() => placeTiles(view, board, tiles), [tiles, view.turned, mirrored]);
  const drawTile = useMemo(tileDrawer, [faces.value, t(), view.turned, mirrored]);
  const ref = useRef<HTMLFieldSetElement>(null);
  const tabStop = useBoardKeys(ref, placed, selected, (tile) => onPick?.(tile));
  const pickUnder = (event: Event): void => {
    const tile = tileUnder(event);
    if (tile) onPick?.(tile);
  };
  const point = ({ clientX, clientY }: PointerEvent): void => {
    const box = onPoint && ref.current?.getBoundingClientRect();
    if (!box) return;
    const x = Math.floor(((clientX - box.left) / box.width) * view.across);
    onPoint({ x, y: Math.floor(((clientY - box.top) / box.height) * view.down) });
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
            swallowClick(event.target);
            // Enter should now pause, and not press the control that had the focus.
            (document.activeElement as HTMLElement | null)?.blur();
            point(event);
            pickUnder(event);
          }}
          onPointerMove={point}
          onFocusIn={(event) => onPoint?.(placed.find(({ id }) => id === tileUnder(event)) ?? placed[0])}
          onMouseDown={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          onClick={pickUnder}
        >
          {placed.map((tile) =>
            drawTile(tile, {
              faceDown: faceDown || Boolean(isHidden?.(tile)),
              lit: tile.kind === litKind,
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
