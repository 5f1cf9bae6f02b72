import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { TerrainMark } from '../../engine/terrain-table.ts';
import type { Cell } from '../../engine/types.ts';
import { t } from '../i18n/index.ts';
import { catchUp, withRendersAfterFrame } from '../ui/after-frame.ts';
import { cellKeeper, placeOf } from './cells.ts';
import { faces } from './faces.ts';
import { Hand } from './hand.tsx';
import { Scene } from './paint/scene.ts';
import { keepPlayersApart, swallowClick } from './press.ts';
import type { Looks, Shown } from './shown.ts';
import { Table } from './table.tsx';
import type { Effect, Keys, Mark, Position } from './types.ts';
import { useBoardKeys } from './use-board-keys.ts';
import { type Point, type Spot, spotsAfter, spotsOf, viewOf } from './view.ts';

/** The part of a board's props that a pick can change. */
export interface Answer {
  readonly position: Position;
  /** A tile's identity, as are `pointing` and `stirring`. */
  readonly selected?: number | null;
  /** This tile wiggles once, each time that it is newly named here. */
  readonly stirring?: number | null;
  /** The latest few effects. Each object is played once, when it first appears. */
  readonly effects?: readonly Effect[];
}

export interface BoardViewProps extends Answer, Looks {
  readonly turned?: boolean;
  readonly mirrored?: boolean;
  /** A hand points at this tile. */
  readonly pointing?: number | null;
  readonly marks?: readonly Mark[];
  /** Arrows and Space, unless others are given. */
  readonly keys?: Keys | false;
  /** Hears where the pointer or the keyboard's cursor is. */
  readonly onPoint?: (place: Point) => void;
  /** Left out for a board that is only watched. */
  readonly onPick?: (tile: number) => void;
  /**
   * Asked straight after `onPick`, so that the canvas can show the pick before anything is rendered. If it
   * gives nothing, as when the pick has led to another board, the page is rendered at once.
   */
  readonly answer?: () => Answer | undefined;
  /** Hears a press on terrain, in place of `onPick`. */
  readonly onTerrain?: (terrain: TerrainMark, cell: Cell) => void;
  /** Laid over the tiles' rectangle, where one `em` is a tile. */
  readonly children?: ComponentChildren;
}

/** Draws a position and reports picks. It knows no rules. */
export function BoardView(props: BoardViewProps): VNode {
  const { position, turned = false, selected, effects = [], faceDown, mirrored, pointing, stirring } = props;
  const { marks = [], onPoint, onPick, onTerrain } = props;
  const { board, tiles, hint } = position;
  const view = useMemo(
    () => ({ ...viewOf(board, turned), mirrored }),
    [board.rows, board.cols, turned, mirrored],
  );
  const { isHidden, litKind, cards } = props;
  const looks = useMemo(() => ({ faceDown, isHidden, litKind, cards }), [faceDown, isHidden, litKind, cards]);
  const grid = useRef<HTMLFieldSetElement>(null);
  const scene = useRef<Scene | undefined>(undefined);
  const played = useRef(effects);
  /** What the canvas was last told. Between a pick and the render that follows it, this is ahead of the props. */
  const shown = useRef<Shown>({ view, spots: [], looks });
  const isSameGrid = shown.current.view === view && shown.current.spots.length > 0;
  const spots = isSameGrid ? spotsAfter(shown.current.spots, board, tiles) : spotsOf(view, board, tiles);
  shown.current = { view, spots, looks, selected, stirring };

  const tellCanvas = (latest: readonly Effect[]): void => {
    const fresh = faceDown ? [] : latest.filter((effect) => !played.current.includes(effect));
    played.current = latest;
    scene.current?.show(shown.current, fresh);
  };
  const showAnswer = ({ position, selected, stirring, effects = [] }: Answer): void => {
    const spots = spotsAfter(shown.current.spots, position.board, position.tiles);
    shown.current = { ...shown.current, spots, selected, stirring };
    tellCanvas(effects);
  };
  const pickAt = (place: Point | undefined, event: Event): void => {
    const spot = place && shown.current.spots[place.y * view.across + place.x];
    if (faceDown || !spot) return;
    if (spot.terrain) onTerrain?.(spot.terrain, { row: spot.row, col: spot.col });
    if (spot.terrain || !spot.tile) return;
    withRendersAfterFrame(() => onPick?.(spot.tile));
    // A script or a screen reader may send no release after its press, and read the buttons at once.
    const answer = event.isTrusted && event.type !== 'click' && props.answer?.();
    if (answer) showAnswer(answer);
    else catchUp();
  };
  const keys = onPick ? props.keys : false;
  const { cursor, drawn } = useBoardKeys({ grid, spots, selected, keys, onPick: pickAt, onPoint });

  const keepCells = useMemo(cellKeeper, [view, faces.value, t()]);
  useLayoutEffect(() => {
    tellCanvas(effects);
    keepCells(grid.current as HTMLElement, {
      ...shown.current,
      hint,
      tabStop: cursor,
      drawsCursor: drawn,
      marks,
    });
  });

  useLayoutEffect(() => () => scene.current?.stop(), []);

  // The event's target is used and not its coordinates, which would be wrong on a board that CSS has rotated.
  const spotUnder = ({ target }: Event): Spot | undefined => spots[placeOf(target)];
  const point = (event: Event): void => {
    const spot = spotUnder(event);
    if (spot) onPoint?.({ x: spot.x, y: spot.y });
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || faceDown) return;
    swallowClick(event);
    // A browser sends all of a finger's events to the button that it pressed. Under fog we need to see it move on.
    const button = event.target as Element;
    if (onPoint && button.hasPointerCapture(event.pointerId)) button.releasePointerCapture(event.pointerId);
    // Enter should now pause, and not press the control that had the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    pickAt(spotUnder(event), event);
  };

  return (
    <Table
      view={view}
      texts={cards?.texts}
      onPainter={(painter) => {
        scene.current?.stop();
        scene.current = new Scene(painter, shown.current);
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
        // The press has done all that a tap does. Cancelling its end spares the page a click and four mouse events.
        onTouchEnd={(event) => !faceDown && event.cancelable && event.preventDefault()}
        onFocusIn={point}
        onMouseDown={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
        onClick={(event) => pickAt(spotUnder(event), event)}
      />
      {pointing && !faceDown ? <Hand spots={spots} tile={pointing} /> : null}
      {props.children}
    </Table>
  );
}
