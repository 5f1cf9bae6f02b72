// How tiles slide, lift and stir.
import type { Point } from '../view.ts';
import { progressOf, type Span, STILL } from './motion.ts';
import type { Motion } from './painter.ts';
import type { Picture } from './tile-art.ts';

/** How far a selected tile is raised, in cells. */
const RAISED_BY = 0.05;
export const STIR_MS = 900;
/** Tiles that would need more strips than this, as in a shuffle, are drawn in each frame on one large patch. */
const MOST_STRIPS = 10;

/** A tile on its way to its cell. One that comes from nowhere grows there. */
export interface Travel<To extends Point = Point> extends Span {
  readonly from?: Point;
  readonly to: To;
}

export function placeOn({ to, from = to }: Travel, progress: number): Point {
  const share = progress * progress * (3 - 2 * progress);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const keys = items.map(keyOf);
  return [...new Set(keys)].map((key) => items.filter((_, index) => keys[index] === key));
}

/** How far a tile still is from its cell. */
function offsetOn(travel: Travel, progress: number): Point {
  const { x, y } = placeOn(travel, progress);
  return { x: x - travel.to.x, y: y - travel.to.y };
}

/** Tiles that go the same way along one row or column are drawn once, on a strip that then slides. */
export function slides<To extends Point>(
  travels: readonly Travel<To>[],
  pictureAt: (to: To) => Picture | undefined,
): (Motion & Span)[] {
  const timeOf = ({ start, ms }: Span): string => `${start} ${ms}`;
  const stripOf = (travel: Travel): string => {
    const { x, y } = offsetOn(travel, 0);
    return `${timeOf(travel)} ${x.toFixed(2)} ${y.toFixed(2)} ${x === 0 ? travel.to.x : travel.to.y}`;
  };
  const strips = grouped(travels, stripOf);
  const areStrips = strips.length <= MOST_STRIPS && travels.every(({ from }) => from);
  return (areStrips ? strips : grouped(travels, timeOf)).map((group) => ({
    layer: 'tiles',
    places: group.flatMap(({ to, from = to }) => (areStrips ? [to] : [from, to])),
    start: group[0].start,
    ms: group[0].ms,
    draw(painter, progress) {
      for (const travel of group) {
        const picture = pictureAt(travel.to);
        if (picture) painter.stamp(picture, placeOn(travel, progress), travel.from ? 1 : progress);
      }
    },
    pose: areStrips ? (progress) => offsetOn(group[0], progress) : undefined,
  }));
}

/** One tile on a patch. */
export function oneTile(picture: Picture, place: Point): Omit<Motion, 'ms'> {
  return {
    layer: 'tiles',
    places: [place],
    draw: (painter) => painter.stamp(picture, place),
    pose: STILL,
  };
}

/** A tile that is raised a little, and hides the one on the floor beneath it. */
export function raised(picture: Picture, { x, y }: Point): Motion {
  return { ...oneTile(picture, { x, y: y - RAISED_BY }), layer: 'glass', ms: 0 };
}

/** The selected tile stays raised, and follows its slide if it is on one. */
export function lifted(picture: Picture, to: Point, travel?: Travel): Motion & Partial<Span> {
  const still = { ...raised(picture, to), stays: true };
  if (!travel) return still;
  const start = Math.min(travel.start, performance.now());
  const ms = travel.start + travel.ms - start;
  return {
    ...still,
    layer: 'lifted',
    start,
    ms,
    pose: (progress) => offsetOn(travel, progressOf(travel, start + progress * ms)),
  };
}

export function stirred(picture: Picture, place: Point): Motion {
  return {
    ...oneTile(picture, place),
    ms: STIR_MS,
    pose(progress) {
      const turn = Math.PI * progress;
      return { angle: 0.2 * Math.sin(7 * turn) * Math.sin(turn), scale: 1 + 0.12 * Math.sin(turn) };
    },
  };
}
