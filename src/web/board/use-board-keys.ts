import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useKeys } from '../ui/use-keys.ts';
import { placeOf } from './cells.ts';
import { nearestTo, nextTowards, STEPS } from './cursor.ts';
import type { Keys } from './types.ts';
import type { Point, Spot } from './view.ts';

const USUAL_KEYS: Keys = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  pick: ' ',
};

interface Options {
  readonly grid: RefObject<HTMLElement | null>;
  readonly spots: readonly Spot[];
  readonly selected: number | null | undefined;
  readonly keys: Keys | false | undefined;
  readonly onPick: (spot: Spot, event: Event) => void;
  readonly onPoint?: (place: Point) => void;
}

/**
 * Lets keys move a cursor over the board and pick with it. The cursor stays in its place when tiles go or slide,
 * because that is where the player is looking. With the usual keys, the cursor is the page's focus. A page has
 * only one focus, so a board with keys of its own draws a cursor, once one of those keys has been pressed.
 */
export function useBoardKeys(options: Options): { cursor: Spot | undefined; drawn: boolean } {
  const { grid, spots, selected, keys, onPick, onPoint } = options;
  const place = useRef<Point>({ x: 0, y: 0 });
  const [presses, setPresses] = useState(0);
  const focused = (): Spot | undefined =>
    document.activeElement?.parentElement === grid.current
      ? spots[placeOf(document.activeElement)]
      : undefined;
  const focus = (spot: Spot): void =>
    (grid.current?.children[spots.indexOf(spot)] as HTMLElement | undefined)?.focus({ preventScroll: true });

  const drawn = Boolean(keys) && presses > 0;
  if (!drawn) place.current = focused() ?? spots.find(({ tile }) => tile === selected) ?? place.current;
  const stops = spots.filter(({ tile, terrain }) => tile || terrain);
  const cursor = nearestTo(stops, place.current);
  useLayoutEffect(() => {
    if (cursor && !keys && focused()) focus(cursor);
  }, [spots]);

  useKeys((key, event) => {
    const { code, target, repeat } = event;
    if (keys === false) return false;
    const [use] = Object.entries(keys ?? USUAL_KEYS).find(([, name]) => name === (keys ? code : key)) ?? [];
    const from = keys ? drawn && nearestTo(stops, place.current) : focused();
    // The pick key is left alone while another control has the focus, since it presses that control.
    const onControl = target !== document.body && !(target as Element).closest('[data-board]');
    if (!use || (use === 'pick' && onControl)) return false;
    const to = !from ? cursor : use === 'pick' ? from : nextTowards(stops, from, STEPS[use]);
    if (!to) return true;
    place.current = to;
    if (keys) setPresses((count) => count + 1);
    else focus(to);
    onPoint?.(to);
    if (from && use === 'pick' && !repeat) onPick(from, event);
    return true;
  });
  return { cursor, drawn };
}
