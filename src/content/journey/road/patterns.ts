// The outlines and terrain motifs of the road's patterned levels. Each is a test of a cell's place, and a
// place has no left or right, so every pattern is symmetric.
import type { JourneyLevel } from '../level.ts';

/** Where a cell lies. Each distance is in cells, and is 0 for the nearest. */
export interface Place {
  /** From the upright line through the board's middle. */
  readonly x: number;
  /** From the level line through the board's middle. */
  readonly y: number;
  /** From the nearer side. */
  readonly side: number;
  readonly top: number;
  readonly bottom: number;
  /** From the nearer of the top and the bottom. */
  readonly end: number;
}

/** Builds a layout of an even width from what `cellAt` puts in each place. */
export function draw(rows: number, cols: number, cellAt: (place: Place) => string): string[] {
  return Array.from({ length: rows }, (_, top) => {
    const bottom = rows - 1 - top;
    const [y, end] = [Math.abs(top - bottom) >> 1, Math.min(top, bottom)];
    const left = Array.from({ length: cols / 2 }, (_, side) =>
      cellAt({ x: cols / 2 - 1 - side, y, side, top, bottom, end }),
    );
    return mirrored(left.join(''));
  });
}

export function mirrored(half: string): string {
  return half + [...half].reverse().join('');
}

export interface Outline {
  readonly name: JourneyLevel['name'];
  readonly holds: (place: Place) => boolean;
}

function outline(en: string, zh: string, holds: Outline['holds']): Outline {
  return { name: { en, zh }, holds };
}

export const OUTLINES = [
  outline('court', '庭院', () => true),
  outline('jewel', '宝石', ({ side, end }) => side + end >= 2),
  outline('cushion', '坐垫', ({ side, end }) => side + end >= 1),
  outline('shield', '盾牌', ({ side, bottom }) => side + bottom >= 3),
  outline('hill', '山丘', ({ x, top }) => top >= x),
  outline('dome', '圆顶', ({ side, top }) => side + top >= 2),
  outline('valley', '山谷', ({ side, top }) => top >= side),
  outline('hourglass', '沙漏', ({ side, y }) => side + y >= 2),
  outline('wings', '翅膀', ({ x, end }) => x + end >= 2),
  outline('well', '水井', ({ x, y }) => x + y >= 2),
  outline('window', '窗户', ({ x, y }) => x >= 1 || y >= 2),
  outline('cross', '路口', ({ side, end }) => side >= 1 || end >= 2),
  outline('fort', '堡垒', ({ x, side, top }) => top >= 2 || x === 0 || side === 0),
  outline('gate', '城门', ({ x, bottom }) => x >= 1 || bottom >= 3),
  outline('tower', '高塔', ({ side, top, bottom }) => bottom < 3 || (side >= 1 && side + top >= 2)),
  outline('banner', '锦旗', ({ x, bottom }) => x + bottom >= 2),
];

/** Whether terrain lies at a place. `a` and `b`, each from 0 to 2, vary the motif. */
export type Motif = (place: Place, a: number, b: number) => boolean;

export const MOTIFS: Record<string, Motif> = {
  diamond: ({ x, y }, a) => x + y === a + 1,
  saltire: ({ x, y, side }, a, b) => y === x + a && side >= b % 2,
  core: ({ x, y }, a, b) => x <= a % 2 && y <= b,
  plus: ({ x, y }, a, b) => (x === 0 && y <= a + 1) || (y === 0 && x <= 1 + (b % 2)),
  shelves: ({ x, y, side }, a, b) => y === a + 1 && (b === 0 ? x >= 1 : side >= b),
  pillars: ({ x, y, end }, a, b) => x === a && end > b && (a === 0 || y > 0),
  chevron: ({ x, top, side }, a, b) => top - x === 1 + a + b && side > 0,
  cup: ({ x, bottom, side }, a, b) => bottom - x === 1 + a + b && side > 0,
  zigzag: ({ x, top, end, side }, a, b) => (top + x) % (3 + (b % 2)) === a && end > 0 && side > 0,
  studs: ({ x, y, end }, a, b) => x % 2 === a % 2 && y % (2 + (b % 2)) === 1 && end > 0,
  brackets: ({ side, end }, a, b) => side >= 1 && end > a && side + end - a <= 3 && (b > 0 || side === 1),
  chequers: ({ x, y }, a, b) => (x + y) % 2 === a % 2 && x <= 1 && y <= b + 1,
  frame: ({ x, y }, a, b) => Math.max(x + 1, y + 1 - a) === 2 && (b === 0 || x === 1),
};
