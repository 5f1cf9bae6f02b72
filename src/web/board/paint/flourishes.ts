// The short animations that follow a pair.

import type { TerrainMark } from '../../../engine/terrain-table.ts';
import type { Cell } from '../../../engine/types.ts';
import { type Debris, TERRAIN_LOOKS } from '../terrain-looks.ts';
import type { Point, View } from '../view.ts';
import type { Painter } from './painter.ts';
import { drawRoute } from './route.ts';
import { fill, stroke, traceCircle } from './shapes.ts';
import type { Picture } from './tile-art.ts';

export interface Flourish {
  readonly delay?: number;
  readonly ms: number;
  /** `progress` runs from 0 to 1. */
  draw(painter: Painter, progress: number): void;
}

const SPARKS: Debris = {
  outline: [0, -1, 0.3, -0.3, 1, 0, 0.3, 0.3, 0, 1, -0.3, 0.3, -1, 0, -0.3, -0.3],
  colours: ['#ffd84d', '#fff', '#ff8f6b', '#8ee6ff'],
  fall: 0.1,
};

/** The link is seen for this long before anything bursts or slides. */
export const LINK_MS = 110;

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
/** Whole until `from`, and gone at the end. */
const fading = (progress: number, from: number): number => Math.min(1, (1 - progress) / (1 - from));

/** Pieces fly up to `reach` tiles. Those of one colour are one path, which keeps a frame cheap. */
function scatter(place: Point, { outline, colours, fall }: Debris, count: number, reach: number): Flourish {
  const turn = Math.random() * 7;
  return {
    delay: LINK_MS,
    ms: 440,
    draw(painter, progress) {
      const pen = painter.moveTo(place);
      const size = (0.07 + 0.06 * reach) * fading(progress, 0.5);
      colours.forEach((colour, first) => {
        pen.beginPath();
        for (let piece = first; piece < count; piece += colours.length) {
          // The golden angle spreads any number of pieces evenly.
          const heading = turn + piece * 2.4;
          const far = reach * Math.sqrt(0.25 + (0.75 * piece) / count) * (0.3 + 0.7 * easeOut(progress));
          const [x, y] = [far * Math.cos(heading), far * Math.sin(heading) + fall * progress ** 2];
          const [cos, sin] = [
            size * Math.cos(heading + 3 * progress),
            size * Math.sin(heading + 3 * progress),
          ];
          for (let at = 0; at < outline.length; at += 2) {
            const [along, across] = [outline[at], outline[at + 1]];
            pen[at ? 'lineTo' : 'moveTo'](x + along * cos - across * sin, y + along * sin + across * cos);
          }
        }
        fill(pen, colour);
      });
    },
  };
}

function ripple(place: Point, reach: number): Flourish {
  return {
    delay: LINK_MS,
    ms: 360,
    draw(painter, progress) {
      traceCircle(painter.moveTo(place), 0, 0, reach * (0.3 + 0.6 * easeOut(progress)));
      stroke(painter.pen, '#fff6c2', 0.1 * (1.01 - progress));
    },
  };
}

/** Swells, then shrinks to nothing. */
export function vanish(place: Point, picture: Picture): Flourish {
  return {
    ms: 270,
    draw(painter, progress) {
      const scale = progress < 0.4 ? 1 + 0.4 * progress : 1.16 * fading(progress, 0.4);
      painter.stampPicture(picture, place, { scale });
    },
  };
}

export function glow(route: readonly Cell[]): Flourish {
  return {
    ms: 300,
    draw(painter, progress) {
      painter.pen.globalAlpha = fading(progress, 0.65);
      drawRoute(painter, { route });
      painter.pen.globalAlpha = 1;
    },
  };
}

export function burst(place: Point, combo: number): Flourish[] {
  const reach = 0.85 + 0.16 * combo;
  return [ripple(place, reach), scatter(place, SPARKS, 8 + 3 * combo, reach)];
}

export function shatter(place: Point, terrain: TerrainMark): Flourish[] {
  const whole = vanish(place, { look: 'plain', terrain });
  const debris = TERRAIN_LOOKS[terrain].breaking?.debris ?? SPARKS;
  return [{ ...whole, ms: 200 }, scatter(place, debris, 12, 0.9)];
}

/** Fireworks over the empty table. */
export function finale({ across, down }: View): Flourish[] {
  const reach = Math.min(across, down, 9) / 2.6;
  const middle = { x: (across - 1) / 2, y: (down - 1) / 2 };
  const around = [0, 1, 2, 3, 4].map((index) => {
    const place = {
      x: middle.x * (1 + 0.6 * Math.sin(index * 2.5)),
      y: middle.y * (1 - 0.6 * Math.cos(index * 2.5)),
    };
    return { ...scatter(place, SPARKS, 20, reach * 0.7), delay: LINK_MS + 40 * index };
  });
  return [
    { ...ripple(middle, reach * 1.4), ms: 560 },
    { ...scatter(middle, SPARKS, 28, reach * 1.3), ms: 590 },
    ...around,
  ];
}
