// The short animations that follow a pair.

import type { TerrainMark } from '../../../engine/terrain-table.ts';
import type { Cell } from '../../../engine/types.ts';
import { type Debris, TERRAIN_LOOKS } from '../terrain-looks.ts';
import type { CardFace } from '../types.ts';
import type { Point, View } from '../view.ts';
import type { Motion } from './painter.ts';
import { routeMotion } from './route.ts';
import { fill, type Pen, stroke, traceCircle } from './shapes.ts';
import type { Picture } from './tile-art.ts';
import { oneTile, raised } from './tile-motions.ts';

const SPARKS: Debris = {
  outline: [0, -1, 0.3, -0.3, 1, 0, 0.3, 0.3, 0, 1, -0.3, 0.3, -1, 0, -0.3, -0.3],
  colours: ['#ffd84d', '#fff', '#ff8f6b', '#8ee6ff'],
  fall: 0.1,
};
const LARGEST_BURST = 5;

/** The link is seen for this long before anything bursts or slides. */
export const LINK_MS = 110;
/** Tiles slide and shrink for the same time, because each animation that ends costs the page a few frames. */
export const SLIDE_MS = 190;

/** A tile that has been taken. */
export interface Going {
  readonly place: Point;
  readonly face?: CardFace;
}

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
/** Gives 1 until `progress` reaches `from`, and then falls evenly to 0. */
const fading = (progress: number, from: number): number => Math.min(1, (1 - progress) / (1 - from));

/** Draws pieces strewn up to `reach` tiles from the pen's origin. */
function drawDebris(pen: Pen, { outline, colours }: Debris, count: number, reach: number): void {
  const turn = Math.random() * 7;
  const size = 0.08 + 0.06 * reach;
  colours.forEach((colour, first) => {
    pen.beginPath();
    for (let piece = first; piece < count; piece += colours.length) {
      // The golden angle spreads any number of pieces evenly.
      const heading = turn + piece * 2.4;
      const far = reach * Math.sqrt(0.25 + (0.75 * piece) / count);
      const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
      for (let at = 0; at < outline.length; at += 2) {
        const [along, across] = [far + size * outline[at], size * outline[at + 1]];
        pen[at ? 'lineTo' : 'moveTo'](along * cos - across * sin, along * sin + across * cos);
      }
    }
    fill(pen, colour);
  });
}

/** Pieces fly outwards, fall a little and fade. Sparks also have a ring of light. */
function scatter(place: Point, debris: Debris, count: number, reach: number): Motion {
  return {
    layer: 'burst',
    places: [place],
    reach: 1.1 * reach + 0.15,
    delay: LINK_MS,
    ms: 440,
    draw(painter) {
      const pen = painter.moveTo(place);
      traceCircle(pen, 0, 0, 0.8 * reach);
      if (debris === SPARKS) stroke(pen, '#fff6c2c0', 0.06);
      drawDebris(pen, debris, count, reach);
    },
    pose: (progress) => ({
      y: debris.fall * progress ** 2,
      scale: 0.35 + 0.65 * easeOut(progress),
      angle: 0.3 * progress,
      opacity: fading(progress, 0.55),
    }),
  };
}

/** The picture takes the place of the one on the floor, and shrinks to nothing. */
function vanish(place: Point, picture: Picture): Motion {
  return {
    ...oneTile(picture, place),
    layer: 'going',
    delay: LINK_MS,
    ms: SLIDE_MS,
    pose: (progress) => ({ scale: 1.16 * fading(progress, 0.1) }),
  };
}

/** The link, with its two tiles selected until they burst. This is all that a pair draws in the frame of its pick. */
export function link(view: View, route: readonly Cell[], ends: readonly Going[]): Motion[] {
  const selected = ends.flatMap(({ place, face }): Motion[] =>
    face ? [{ ...raised({ face, look: 'selected' }, place), ms: LINK_MS }] : [],
  );
  return [routeMotion(view, { route }, LINK_MS + SLIDE_MS), ...selected];
}

/** A tile goes in a shower of sparks, which is larger for each of a streak's first few pairs. */
export function burst({ place, face }: Going, streak: number): Motion[] {
  const size = Math.min(streak - 1, LARGEST_BURST);
  const sparks = scatter(place, SPARKS, 8 + 3 * size, 0.85 + 0.16 * size);
  return face ? [vanish(place, { face, look: 'lit' }), sparks] : [sparks];
}

export function shatter(place: Point, terrain: TerrainMark): Motion[] {
  const debris = TERRAIN_LOOKS[terrain].breaking?.debris ?? SPARKS;
  return [vanish(place, { look: 'plain', terrain }), scatter(place, debris, 12, 0.9)];
}

/** Fireworks over the empty table. */
export function finale({ across, down }: View): Motion[] {
  const reach = Math.min(across, down, 9) / 2.6;
  const middle = { x: (across - 1) / 2, y: (down - 1) / 2 };
  const around = [0, 1, 2, 3, 4].map((index) => {
    const place = {
      x: middle.x * (1 + 0.6 * Math.sin(index * 2.5)),
      y: middle.y * (1 - 0.6 * Math.cos(index * 2.5)),
    };
    return { ...scatter(place, SPARKS, 20, reach * 0.7), delay: LINK_MS + 40 * index };
  });
  return [{ ...scatter(middle, SPARKS, 28, reach * 1.3), ms: 590 }, ...around];
}
