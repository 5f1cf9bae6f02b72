import { describe, expect, test } from 'vitest';
import { CHAPTER_COUNT, LEVELS_PER_CHAPTER } from '../../src/content/journey/level.ts';
import { countKinds, countTiles, layoutBoard } from '../../src/engine/board.ts';
import { gravityAfter, settle } from '../../src/engine/gravity.ts';
import { applyMove, deal, findLink, listMoves, solve } from '../../src/engine/index.ts';
import { asReference } from '../support/boards.ts';
import { boardOf, CHAPTERS, JOURNEY } from '../support/journey.ts';
import { referenceClears, referenceLuck } from '../support/reference.ts';

const DEALS = 50;

test('there are eight chapters of fifteen, and no two levels share a name or a layout', () => {
  expect(CHAPTERS.map((levels) => levels.length)).toEqual(new Array(CHAPTER_COUNT).fill(LEVELS_PER_CHAPTER));
  for (const read of [({ name }) => name.en, ({ name }) => name.zh, ({ layout }) => layout.join()]) {
    expect(new Set(JOURNEY.map(read)).size).toBe(120);
  }
});

test.each(JOURNEY)(
  'level $number fits a phone, starts at rest, and keeps the rules of its place',
  (level) => {
    const shape = layoutBoard(level.layout);
    expect(shape.rows).toBeLessThanOrEqual(12);
    expect(shape.cols).toBeLessThanOrEqual(8);
    expect(level.kinds).toBeLessThanOrEqual(42);
    expect(settle(shape, level.gravity[0])).toEqual(shape);
    expect(level.puzzle === true).toBe(level.place === 5 || level.place === 10);
    expect(level.limitSeconds > 0).toBe(level.place === LEVELS_PER_CHAPTER);
    expect(level.board !== undefined).toBe(level.puzzle === true || level.number < 5);
    if (!level.board) return;
    const board = boardOf(level);
    expect(board.cells.map(Math.sign)).toEqual(shape.cells);
    expect([countKinds(board).size, Math.max(...board.cells)]).toEqual([level.kinds, level.kinds]);
  },
);

test.each([
  ['falling tiles', 3, ({ gravity }) => gravity.some((each) => each !== 'none')],
  ['stone', 4, ({ layout }) => layout.join().includes('#')],
  ['crates', 5, ({ layout }) => layout.join().includes('x')],
  ['ice', 6, ({ layout }) => layout.join().includes('*')],
  ['turning gravity', 7, ({ gravity }) => gravity.length > 1],
])('%s: in every level of chapter %i, and in none before', (_, chapter, uses) => {
  expect(JOURNEY.find(uses)).toMatchObject({ chapter, place: 1 });
  expect(CHAPTERS[chapter - 1].every(uses)).toBe(true);
});

test.each(JOURNEY.filter((level) => !level.board))(
  'level $number deals, and each proof clears it',
  (level) => {
    const { layout, kinds, gravity } = level;
    for (let seed = 0; seed < DEALS; seed++) {
      const { board, solution } = deal({ layout, kinds, gravity, seed: String(seed) });
      const end = solution.reduce(
        (now, move, taken) => applyMove(now, move, gravityAfter(gravity, taken)[0]),
        board,
      );
      expect(countTiles(end)).toBe(0);
      if (seed < 3) expect(referenceClears(asReference(board), solution, gravity)).toBe(true);
    }
  },
);

test.each(JOURNEY.filter((level) => level.puzzle))(
  'puzzle $number can be solved, and seldom by luck',
  (level) => {
    const board = boardOf(level);
    expect(countTiles(board)).toBeLessThanOrEqual(32);
    expect(referenceClears(asReference(board), solve(board, level.gravity).moves, level.gravity)).toBe(true);
    expect(referenceLuck(asReference(board), level.gravity)).toBeLessThan(
      level.chapter === 1 ? 1 / 4 : 1 / 10,
    );
  },
);

describe('the lessons', () => {
  const openingLinks = (level) => listMoves(boardOf(level)).map((move) => findLink(boardOf(level), ...move));

  test.each(JOURNEY.slice(0, 4))('level $number cannot be lost', (level) => {
    expect(referenceLuck(asReference(boardOf(level)), level.gravity)).toBeCloseTo(1, 12);
  });

  test('open with no turn, one turn, two turns inside, and two round the outside', () => {
    const kindsOfLink = JOURNEY.slice(0, 4).map((level) => {
      const isOutside = ({ row, col }) => level.layout[row]?.[col] === undefined;
      return [
        ...new Set(
          openingLinks(level).map(
            (link) => `${link.length - 2} ${link.some(isOutside) ? 'outside' : 'inside'}`,
          ),
        ),
      ];
    });
    expect(kindsOfLink).toEqual([['0 inside'], ['1 inside'], ['2 inside'], ['2 outside']]);
  });
});
