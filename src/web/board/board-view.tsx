import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { TerrainMark } from '../../engine/terrain-table.ts';
import type { Cell } from '../../engine/types.ts';
import { t } from '../i18n/index.ts';
import { cellKeeper } from './cells.ts';
import { faces } from './faces.ts';
import { Hand } from './hand.tsx';
import { Scene, type Shown } from './paint/scene.ts';
import type { Look, Picture } from './paint/tile-art.ts';
import { keepPlayersApart, swallowClick } from './press.ts';
import { Table } from './table.tsx';
import type { Cards, Effect, Keys, Mark, Position } from './types.ts';
import { useBoardKeys } from './use-board-keys.ts';
import { type Point, type Spot, spotsOf, viewOf } from './view.ts';

export interface BoardViewProps {
  readonly position: Position;
  readonly turned?: boolean;
  /** A tile's identity, as are `pointing` and `stirring`. */
  readonly selected?: number | null;
  /** The latest few. Each object is played once, when it first appears. */
  readonly effects?: readonly Effect[];
  readonly faceDown?: boolean;
  readonly mirrored?: boolean;
  /** Tiles that lie face down while the rest play on. */
  readonly isHidden?: (place: Point) => boolean;
  readonly litKind?: number;
  /** A hand points at this tile. */
  readonly pointing?: number | null;
  /** This tile wiggles, once each time that it is named anew. */
  readonly stirring?: number | null;
  readonly marks?: readonly Mark[];
  readonly cards?: Cards;
  /** Arrows and Space, unless others are given. */
  readonly keys?: Keys | false;
  /** Hears where the pointer or the keyboard's cursor is. */
  readonly onPoint?: (place: Point) => void;
  /** Left out for a board that is only watched. */
  readonly onPick?: (tile: number) => void;
  /** Hears a press on terrain, in place of `onPick`. */
  readonly onTerrain?: (terrain: TerrainMark, cell: Cell) => void;
  /** Laid over the tiles' rectangle, where one `em` is a tile. */
  readonly children?: ComponentChildren;
}

function pictureOf(
  spot: Spot,
  { faceDown, isHidden, selected, litKind, cards }: BoardViewProps,
): Picture | undefined {
  const { tile, kind, terrain } = spot;
  if (!tile) return terrain && { look: 'plain', terrain };
  const hidden = faceDown || isHidden?.(spot);
  const look: Look = hidden ? 'back' : tile === selected ? 'selected' : kind === litKind ? 'lit' : 'plain';
  return { face: cards?.faceOf(tile) ?? { kind }, look, terrain };
}

/** Draws a position and reports picks. It knows no rules. */
export function BoardView(props: BoardViewProps): VNode {
  const { position, turned = false, selected, effects = [], faceDown, mirrored, pointing, stirring } = props;
  const { marks, onPoint, onPick, onTerrain } = props;
  const { board, tiles, hint } = position;
  const view = useMemo(
    () => ({ ...viewOf(board, turned), mirrored }),
    [board.rows, board.cols, turned, mirrored],
  );
  const spots = useMemo(() => spotsOf(view, board, tiles), [view, board, tiles]);
  const pictures = spots.map((spot) => pictureOf(spot, props));
  const grid = useRef<HTMLFieldSetElement>(null);

  const pick = (spot: Spot | undefined): void => {
    if (faceDown || !spot) return;
    if (spot.terrain) onTerrain?.(spot.terrain, { row: spot.row, col: spot.col });
    else if (spot.tile) onPick?.(spot.tile);
  };
  const keys = onPick ? props.keys : false;
  const { cursor, drawn } = useBoardKeys({ grid, spots, selected, keys, onPick: pick, onPoint });

  const keepCells = useMemo(cellKeeper, [view, faces.value, t()]);
  const scene = useRef<Scene | undefined>(undefined);
  const shown = useRef<Shown>(null);
  const played = useRef(effects);
  shown.current = { view, spots, pictures, selected, stirring };
  useLayoutEffect(() => {
    const fresh = faceDown ? [] : effects.filter((effect) => !played.current.includes(effect));
    played.current = effects;
    scene.current?.show(shown.current as Shown, fresh);
    keepCells(
      grid.current as HTMLElement,
      spots.map((spot, index) => ({
        spot,
        picture: pictures[index],
        selected: spot.tile === selected,
        hinted: hint?.includes(spot.tile) ?? false,
        tabStop: spot === cursor,
        cursor: drawn && spot === cursor,
        mark: marks?.find(({ tile }) => tile === spot.tile)?.colour,
      })),
    );
  });

  useLayoutEffect(() => () => scene.current?.stop(), []);

  // By the event's target and not its coordinates, so that a board rotated by CSS needs no sums.
  const spotUnder = ({ target }: Event): Spot | undefined =>
    spots[Array.prototype.indexOf.call(grid.current?.children ?? [], target)];
  const point = (event: Event): void => {
    const spot = spotUnder(event);
    if (spot) onPoint?.({ x: spot.x, y: spot.y });
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || faceDown) return;
    swallowClick(event);
    // A finger is held to the button that it pressed, and would not be seen to move over the others.
    const button = event.target as Element;
    if (button.hasPointerCapture(event.pointerId)) button.releasePointerCapture(event.pointerId);
    // Enter should now pause, and not press the control that had the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    pick(spotUnder(event));
  };

  return (
    <Table
      view={view}
      aspect={props.cards?.aspect}
      onPainter={(painter) => {
        scene.current?.stop();
        scene.current = new Scene(painter, shown.current as Shown);
      }}
    >
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: useBoardKeys has the keys */}
      <fieldset
        ref={grid}
        class="cells"
        data-board={onPick ? '' : undefined}
        data-rows={board.rows}
        data-cols={board.cols}
        data-gravity={position.gravity.join(' ')}
        disabled={!onPick}
        aria-label={t().board}
        onPointerDown={press}
        onPointerOver={(event) => {
          point(event);
          if (event.pointerType === 'mouse') scene.current?.hover(spotUnder(event));
        }}
        onPointerLeave={() => scene.current?.hover(undefined)}
        onTouchStart={keepPlayersApart}
        onTouchMove={keepPlayersApart}
        onFocusIn={point}
        onMouseDown={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
        onClick={(event) => pick(spotUnder(event))}
      />
      {pointing && !faceDown ? <Hand spots={spots} tile={pointing} /> : null}
      {props.children}
    </Table>
  );
}
