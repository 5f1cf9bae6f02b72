import { LEVELS as chapter1 } from '../../src/content/journey/chapter-1.ts';
import { LEVELS as chapter2 } from '../../src/content/journey/chapter-2.ts';
import { LEVELS as chapter3 } from '../../src/content/journey/chapter-3.ts';
import { LEVELS as chapter4 } from '../../src/content/journey/chapter-4.ts';
import { LEVELS as chapter5 } from '../../src/content/journey/chapter-5.ts';
import { LEVELS as chapter6 } from '../../src/content/journey/chapter-6.ts';
import { LEVELS as chapter7 } from '../../src/content/journey/chapter-7.ts';
import { LEVELS as chapter8 } from '../../src/content/journey/chapter-8.ts';
import { boardFromRows, layoutBoard, terrainOf } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';

export const CHAPTERS = [chapter1, chapter2, chapter3, chapter4, chapter5, chapter6, chapter7, chapter8];

/** Every level, with its `number` in the journey, its `chapter` and its `place` there, all from 1. */
export const JOURNEY = CHAPTERS.flatMap((levels, chapter) =>
  levels.map((level, index) => ({ ...level, chapter: chapter + 1, place: index + 1 })),
).map((level, index) => ({ ...level, number: index + 1 }));

export function boardOf(level, seed) {
  const { layout, kinds, gravity, board } = level;
  if (board) return boardFromRows(board, terrainOf(layoutBoard(layout)));
  return deal({ layout, kinds, gravity, seed }).board;
}
