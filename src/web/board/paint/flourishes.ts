// The short animations that follow a pair.

import type { TerrainMark } from '../../../engine/terrain-table.ts';
import type { Cell } from '../../../engine/types.ts';
import { type Debris, TERRAIN_LOOKS } from '../terrain-looks.ts';
import type { CardFace } from '../types.ts';
import type { Point, View } from '../view.ts';
import type { Motion, Pose } from './motion.ts';
import { routeMotion } from './route.ts';
import { fill, type Pen, stroke, traceCircle } from './shapes.ts';
import type { Picture } from './tile-art.ts';
import { oneTile } from './tile-motions.ts';

const SPARKS: Debris = {
  outline: [0, -1, 0.3, -0.3, 1, 0, 0.3, 0.3, 0, 1, -0.3, 0.3, -1, 0, -0.3, -0.3],
  colours: ['#ffd84d', '#fff', '#ff8f6b', '#8ee6ff'],
  fall: 0.1,
};

/** The link is seen for this long before anything bursts or slides. */
export const LINK_MS = 110;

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
    level: 'burst',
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

/** The picture swells while the link is shown, hiding the one on the floor, and then shrinks to nothing. */
function vanish(place: Point, picture: Picture): Motion {
  return {
    ...oneTile(picture, place),
    level: 'going',
    ms: 300,
    pose: (progress) => ({ scale: progress < 0.45 ? 1 + 0.35 * progress : 1.16 * fading(progress, 0.45) }),
  };
}

export function link(view: View, route: readonly Cell[]): Motion {
  const pose = (progress: number): Pose => ({ opacity: fading(progress, 0.65) });
  return { ...routeMotion(view, { route }, 300), level: 'link', pose };
}

/** A tile goes in a shower of sparks, which is larger for a higher combo. */
export function burst(place: Point, face: CardFace | undefined, combo: number): Motion[] {
  const sparks = scatter(place, SPARKS, 8 + 3 * combo, 0.85 + 0.16 * combo);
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
