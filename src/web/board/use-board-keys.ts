import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useKeys } from '../ui/use-keys.ts';
import { ARROWS, nearestTo, nextTowards } from './cursor.ts';
import type { Point } from './view.ts';

interface Placed extends Point {
  readonly id: number;
}

/**
 * Arrows move the focus from tile to tile, and Space picks. The cursor belongs to a place, not a
 * tile: when tiles go or slide, it stays where the player was looking. Returns the tile that Tab stops at.
 */
export function useBoardKeys(
  board: RefObject<HTMLElement | null>,
  tiles: readonly Placed[],
  selected: number | null,
  onPick: (tile: number) => void,
): number | undefined {
  const cursor = useRef<Point>({ x: 0, y: 0 });
  const focusedId = (): number => Number((document.activeElement as HTMLElement | null)?.dataset.tile);
  const focus = (tile: Placed | undefined): void => {
    if (!tile) return;
    cursor.current = tile;
    board.current?.querySelector<HTMLElement>(`[data-tile="${tile.id}"]`)?.focus({ preventScroll: true });
  };

  // Read while rendering, because by the time of the effect a taken tile has lost the focus.
  const hadFocus = focusedId();
  const lastTiles = useRef(tiles);
  cursor.current = lastTiles.current.find(({ id }) => id === (hadFocus || selected)) ?? cursor.current;
  lastTiles.current = tiles;
  useLayoutEffect(() => {
    if (hadFocus) focus(nearestTo(tiles, cursor.current));
  }, [tiles]);

  useKeys((key, { target, repeat }) => {
    const focused = tiles.find(({ id }) => id === focusedId());
    const step = ARROWS[key];
    if (!step && !(key === ' ' && (focused || target === document.body))) return false;
    if (!focused) focus(nearestTo(tiles, cursor.current));
    else if (step) focus(nextTowards(tiles, focused, step));
    else if (!repeat) onPick(focused.id);
    return true;
  });
  return nearestTo(tiles, cursor.current)?.id;
}
