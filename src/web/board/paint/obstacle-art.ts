// Stone, crates and ice, each on a cell of 100×100. They differ in outline and texture as well as in colour.
import type { Obstacle } from '../types.ts';
import { fill, type Pen, stroke } from './shapes.ts';

/** Filled, or stroked if it has a width. */
type Layer = readonly [path: string, colour: string, width?: number];

const ROCK = 'M24 8 58 4 84 13 96 42 95 76 80 95 26 96 6 80 4 38Z';
const BLOCK = 'M14 2H86Q98 2 98 14V86Q98 98 86 98H14Q2 98 2 86V14Q2 2 14 2Z';

export const OBSTACLE_ART: Record<Obstacle, readonly Layer[]> = {
  '#': [
    [ROCK, '#8892a0'],
    ['M24 8 58 4 84 13 74 32 44 40 18 46 4 38Z', '#c3cad3'],
    ['M18 46 44 40 74 32 79 64 62 78 25 75Z', '#a2abb7'],
    ['M95 76 80 95 26 96 6 80 25 75 62 78 79 64Z', '#626b7a'],
    ['M84 13 96 42 95 76 79 64 74 32Z', '#76808f'],
    ['M58 37 53 50 60 57 56 66M53 50 44 54M33 64h1', '#6d7685', 3],
    ['M27 18 50 14', '#eef2f6', 4],
    [ROCK, '#3c4350', 4],
  ],
  x: [
    ['M6 6H94V95H6Z', '#6b3a14'],
    ['M6 6H94V95H6Z', '#4d290d', 6],
    ['M8 8H92V85H8Z', '#b06a2a'],
    ['M35 10V84M50 10V84M65 10V84', '#7d4618', 2.5],
    ['M19 19 81 77M81 19 19 77', '#6b3a14', 16],
    ['M19 17 81 75M81 17 19 75', '#dc9c52', 11],
    ['M13 15H87V80H13Z', '#6b3a14', 15],
    ['M13 13H87V79H13Z', '#edb56b', 12],
    ['M28 12H52M56 80H74M13 40V58M87 30V44', '#cf8f46', 2],
    ['M14 14h.1M86 14h.1M14 78h.1M86 78h.1', '#5a3213', 6],
  ],
  '*': [
    [BLOCK, '#4fc3ff4a'],
    ['M2 84Q6 88 14 88H86Q94 88 98 84Q98 98 86 98H14Q2 98 2 84Z', '#3d9fdd'],
    ['M8 46 46 8H62L8 62ZM92 56 62 86H70L92 64Z', '#ffffff47'],
    ['M15 5H85Q95 5 95 15V83Q95 95 85 95H15Q5 95 5 83V15Q5 5 15 5Z', '#58bdf5', 7],
    [
      'M14 2H86Q98 2 98 14L94 32 89 14 82 22 76 11 58 10 53 17 47 10 27 11 21 24 14 13 7 36 2 14Q2 2 14 2Z',
      '#f2fcff',
    ],
    ['M82 64V80M74 72H90M12 70V80H22', '#fff', 3],
  ],
};

export function drawObstacle(pen: Pen, obstacle: Obstacle): void {
  for (const [path, colour, width] of OBSTACLE_ART[obstacle]) {
    if (width) stroke(pen, colour, width, new Path2D(path));
    else fill(pen, colour, new Path2D(path));
  }
}
