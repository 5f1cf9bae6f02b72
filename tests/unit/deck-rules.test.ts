import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BUILT_IN_DECKS } from '../../src/content/decks/built-in.ts';
import { PHONE, scaleOn } from '../../src/content/decks/fit.ts';
import { letteringIn, letteringsOf, tileSizesFor } from '../../src/content/decks/lettering.ts';
import { solve } from '../../src/engine/index.ts';
import { dealLevel, fitsLayout, readBoard } from '../../src/game/dealing.ts';
import { facesOf, missesPerCard } from '../../src/game/deck/faces.ts';
import { deckLevels } from '../../src/game/deck/levels.ts';
import { planDeck } from '../../src/game/deck/plan.ts';
import { deckPlanSchema } from '../../src/game/deck/plan-schema.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { dealDeckMatch } from '../../src/game/match/deal.ts';
import { replayMatch } from '../../src/game/match/match.ts';
import { pickTile } from '../../src/game/pick.ts';
import { canTake, startPlay, stepPlay, takeablePairs } from '../../src/game/play.ts';

const deckOf = (list) => ({
  name: '',
  cards: list.split(' ').map((card) => ({ front: card.split('=')[0], back: card.split('=')[1] })),
});
const playsOf = (plan, seed = 'deal') =>
  deckLevels(plan).map((level) => startPlay(readBoard(dealLevel(level, seed)), level));
const tileOf = (play, text) => [...facesOf(play).tiles].find(([, face]) => face.text === text)[0];
const shapesOf = (texts) => tileSizesFor(texts.map((text) => letteringsOf(text)));
const sorted = (cards) => cards.map(({ front, back }) => `${front}\t${back}`).sort();

const word = fc.string({ unit: fc.constantFrom(...'Wmil7×猫ǚ🍎'), minLength: 1, maxLength: 14 });
const face = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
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
      const { tiles, texts } = facesOf(play);
      expect(fitsLayout(play.board, play.rules.deal)).toBe(true);
      expect(solve(play.board, 'none').status).toBe('solved');
      expect(scaleOn(screen, play.board, shapesOf(texts))).toBeGreaterThanOrEqual(1);
      expect([...tiles.values()].map(({ text }) => text).sort()).toEqual(
        play.rules.cards.flatMap(({ front, back }) => [front, back]).sort(),
      );
      for (const [tile, { card }] of tiles) expect(play.kinds[tile]).toBe(play.rules.cards[card].kind);
    }
  });
  fc.assert(property, { seed: 12, numRuns: 40 });
});

test('cards that share a face are one kind, also across full-width forms', () => {
  const [play] = playsOf(planDeck(deckOf('3+4=7 5+2=７ 2+2=4 A=x a=y'), 'seed'));
  const kindOf = (text) => play.kinds[tileOf(play, text)];
  expect(new Set(['3+4', '7', '5+2', '７'].map(kindOf)).size).toBe(1);
  expect(new Set(['7', '4', 'A', 'a'].map(kindOf)).size).toBe(4);
});

test('two tiles on a board go together exactly when the deck calls them right', () => {
  const chainable = fc.record({
    front: fc.constantFrom(...'abcdefghijkl'),
    back: fc.constantFrom(...'klmnopqrstuv'),
  });
  const property = fc.property(
    fc.array(chainable, { minLength: 2, maxLength: 20 }),
    fc.string(),
    (cards, seed) => {
      const has = (card, text) => card.front === text || card.back === text;
      const onCardsWith = (shared, text) => cards.some((card) => has(card, shared) && has(card, text));
      const isRight = (one, other) =>
        cards.flatMap(Object.values).some((shared) => onCardsWith(shared, one) && onCardsWith(shared, other));
      for (const play of playsOf(planDeck({ name: '', cards }, seed))) {
        const tiles = [...facesOf(play).tiles];
        for (const [one, first] of tiles)
          for (const [other, second] of tiles)
            if (one < other) expect(canTake(play, [one, other])).toBe(isRight(first.text, second.text));
      }
    },
  );
  const examples = [[deckOf('形=xíng 行=xíng 行=háng 杭=háng 猫=māo').cards, '']];
  fc.assert(property, { seed: 5, numRuns: 80, examples });
});

test('a long chain of cards still gives boards with a choice', () => {
  const cards = Array.from({ length: 40 }, (_, n) => ({ front: `${n}`, back: `${n + 1}` }));
  expect(new Set(playsOf(planDeck({ name: '', cards }, 'seed'))[0].dealt.cells).size).toBeGreaterThan(4);
});

test('a plan without `links` keeps the kinds and the links that it was played with', () => {
  const [first, middle, last] = deckOf('形=xíng 行=xíng 行=háng').cards;
  const boards = [
    { rows: 2, cols: 2, cards: [first, last] },
    { rows: 1, cols: 2, cards: [middle] },
  ];
  const [{ cards, needsNoLink }] = deckLevels(v.parse(deckPlanSchema, { name: '', boards }));
  expect([cards.map(({ kind }) => kind), needsNoLink]).toEqual([[1, 1], false]);
});

test.each([
  ['any', 'take'],
  ['classic', 'blocked'],
])('with %s links, picking a right answer that no link joins is a %s, and no miss', (links, type) => {
  const [level] = deckLevels(planDeck(deckOf('cat=猫 dog=狗'), 'seed', PHONE, links));
  const play = startPlay(
    readBoard({
      board: [
        [1, 2],
        [2, 1],
      ],
    }),
    level,
  );
  const { miss, ...pick } = pickTile(play, 1, 4);
  expect([pick.type, miss, play.status]).toEqual([type, undefined, links === 'any' ? 'open' : 'dead']);
  expect(takeablePairs(play)).toHaveLength(links === 'any' ? 2 : 0);
});

test.each([
  [undefined, true],
  ['classic', false],
])('in a match with deckLinks %s, that a right answer needs no link is %s', (deckLinks, needsNoLink) => {
  const players = [{ name: 'a' }, { name: 'b' }];
  const record = dealDeckMatch({ ...DEFAULT_OPTIONS, deckLinks }, deckOf('cat=猫 dog=狗'), players, 'seed');
  expect(replayMatch(record).plays.map(({ rules }) => rules.needsNoLink)).toEqual([needsNoLink, needsNoLink]);
});

test('boards are of even size, and longer faces get fewer and wider tiles', () => {
  const counts = (deck) => planDeck(deck, 'seed').boards.map(({ cards }) => cards.length);
  const numbered = (prefix) => Array.from({ length: 13 }, (_, n) => `${prefix}${n}=${n}`).join(' ');
  expect(counts(deckOf(numbered('a')))).toEqual([7, 6]);
  const long = deckOf(numbered('uncomfortable'));
  expect(Math.max(...counts(long))).toBeLessThan(7);
  const { width, height } = shapesOf(facesOf(playsOf(planDeck(long, 'seed'))[0]).texts)[0];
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

test.each([
  ['an English sentence', 'My grandmother usually goes swimming on Wednesday mornings.'],
  ['sixty characters', '我'.repeat(60)],
  ['a long word', 'antidisestablishmentarianism'],
])('%s is written whole at about 14 px on a small phone', (_, text) => {
  const cards = [...'abcdef'].map((letter) => ({
    front: letter + text.slice(1),
    back: text.slice(0, -1) + letter,
  }));
  for (const play of playsOf(planDeck({ name: '', cards }, 'seed')))
    expect(scaleOn(PHONE, play.board, shapesOf(facesOf(play).texts))).toBeGreaterThan(0.98);
});

test('a word is broken only where it could not be read whole', () => {
  const linesIn = (width) =>
    letteringIn({ width, height: 60 }, 'internationalisation', ({ length }) => length / 2, {
      readable: 12,
      largest: 40,
    }).lines;
  expect(linesIn(120)).toEqual(['internationalisation']);
  expect(linesIn(100)).toEqual(['internationa', 'lisation']);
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
