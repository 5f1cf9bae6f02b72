import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BUILT_IN_DECKS } from '../../src/content/decks/built-in.ts';
import { letteringsOf } from '../../src/content/decks/lettering.ts';
import { solve } from '../../src/engine/index.ts';
import { deckPlanSchema } from '../../src/formats/deck-plan.ts';
import { dealLevel, fitsLayout, readBoard } from '../../src/game/dealing.ts';
import { facesOf, missesPerCard } from '../../src/game/deck/faces.ts';
import { PHONE, scaleOn } from '../../src/game/deck/fit.ts';
import { deckLevels } from '../../src/game/deck/levels.ts';
import { planDeck } from '../../src/game/deck/plan.ts';
import { startPlay, stepPlay } from '../../src/game/play.ts';

const deckOf = (list) => ({
  name: '',
  cards: list.split(' ').map((card) => ({ front: card.split('=')[0], back: card.split('=')[1] })),
});
const playsOf = (plan, seed = 'deal') =>
  deckLevels(plan).map((level) => startPlay(readBoard(dealLevel(level, seed)), level));
const tileOf = (play, text) => [...facesOf(play).tiles].find(([, face]) => face.text === text)[0];
const sorted = (cards) => cards.map(({ front, back }) => `${front}\t${back}`).sort();

const face = fc.string({ unit: fc.constantFrom(...'Wmil7×猫ǚ🍎'), minLength: 1, maxLength: 24 });
const shortFace = fc.string({ unit: fc.constantFrom(...'abc猫'), minLength: 1, maxLength: 3 });
const decks = fc
  .constantFrom(face, shortFace)
  .chain((each) =>
    fc.array(fc.record({ front: each, back: each }), { minLength: 2, maxLength: 60, size: 'max' }),
  );
const screens = fc.constantFrom(PHONE, { width: 844, height: 390 }, { width: 1280, height: 800 });

test('any deck is used up once, on boards that can be cleared and read', () => {
  const property = fc.property(decks, screens, fc.string(), (cards, screen, seed) => {
    const plan = planDeck({ name: '', cards }, seed, screen);
    expect(v.parse(deckPlanSchema, plan)).toEqual(plan);
    expect(sorted(plan.boards.flatMap((board) => board.cards))).toEqual(sorted(cards));
    for (const play of playsOf(plan, seed)) {
      const { tiles, tileSize } = facesOf(play);
      expect(fitsLayout(play.board, play.rules.deal)).toBe(true);
      expect(solve(play.board, 'none').status).toBe('solved');
      expect(scaleOn(screen, play.board, tileSize)).toBeGreaterThanOrEqual(1);
      expect([...tiles.values()].map(({ text }) => text).sort()).toEqual(
        play.rules.cards.flatMap(({ front, back }) => [front, back]).sort(),
      );
      for (const [tile, { card }] of tiles) expect(play.kinds[tile]).toBe(play.rules.cards[card].kind);
    }
  });
  fc.assert(property, { seed: 12, numRuns: 40 });
});

test('cards that share a face are one kind, also through a third card and across widths', () => {
  const [play] = playsOf(planDeck(deckOf('3+4=7 5+2=７ 七=5+2 2+2=4 A=x a=y'), 'seed'));
  const kindOf = (text) => play.kinds[tileOf(play, text)];
  expect(new Set(['3+4', '7', '5+2', '７', '七'].map(kindOf)).size).toBe(1);
  expect(new Set(['7', '4', 'A', 'a'].map(kindOf)).size).toBe(4);
});

test('boards are of even size, and longer faces get fewer and wider tiles', () => {
  const counts = (deck) => planDeck(deck, 'seed').boards.map(({ cards }) => cards.length);
  const numbered = (prefix) => Array.from({ length: 13 }, (_, n) => `${prefix}${n}=${n}`).join(' ');
  expect(counts(deckOf(numbered('a')))).toEqual([7, 6]);
  const long = deckOf(numbered('uncomfortable'));
  expect(Math.max(...counts(long))).toBeLessThan(7);
  const { width, height } = facesOf(playsOf(planDeck(long, 'seed'))[0]).tileSize;
  expect(width).toBeGreaterThan(2 * height);
});

test.each(Object.entries(BUILT_IN_DECKS))(
  '%s keeps at least six cards on a phone’s board',
  (_, { cards }) => {
    for (const board of [...'abcdefghijklmnopqrst'].flatMap(
      (seed) => planDeck({ name: '', cards }, seed).boards,
    ))
      expect(board.cards.length).toBeGreaterThanOrEqual(6);
  },
);

test('a line breaks between words and ideographs, and never inside a syllable or an emoji', () => {
  const lines = (text) => letteringsOf(text).at(-1).lines;
  expect(lines('lǚ xíng'.normalize('NFD'))).toEqual(['lǚ', 'xíng']);
  expect(lines('你好，世界')).toEqual(['你', '好，', '世界']);
  expect(lines('👨‍👩‍👧')).toEqual(['👨‍👩‍👧']);
});

test('a wrong pair counts against both its cards, and a right one is no miss', () => {
  const [play] = playsOf(planDeck(deckOf('cat=猫 dog=狗 pig=猪'), 'seed'));
  const miss = (from, ...texts) =>
    stepPlay(from, { type: 'miss', at: 0, tiles: texts.map((text) => tileOf(play, text)) });
  const { state } = miss(miss(play, 'cat', '狗').state, 'cat', '猪');
  const misses = Object.fromEntries(missesPerCard(state).map(({ front, misses }) => [front, misses]));
  expect(misses).toEqual({ cat: 2, dog: 1, pig: 1 });
  expect(miss(play, 'cat', '猫')).toEqual({ refused: 'not-allowed' });
});
