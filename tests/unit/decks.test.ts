import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BUILT_IN_DECKS } from '../../src/content/decks/built-in.ts';
import { deckSchema, storedDeckSchema } from '../../src/formats/deck.ts';
import { readDeckLink, writeDeckLink } from '../../src/formats/deck-link.ts';
import { packJson } from '../../src/formats/link-code.ts';
import { pictureOf } from '../../src/web/board/tiles/pictures.ts';

test.each(Object.entries(BUILT_IN_DECKS))(
  '%s is a deck as it stands, under both names',
  (_, { name, cards }) => {
    for (const deck of [
      { name: name.en, cards },
      { name: name.zh, cards },
    ])
      expect(v.parse(deckSchema, deck)).toEqual(deck);
  },
);

test('no two of the first characters share a sound, which would make them match', () => {
  expect(new Set(BUILT_IN_DECKS.characters.cards.flatMap(Object.values)).size).toBe(200);
});

test.each(['nature-en', 'things-en', 'nature-zh', 'things-zh'])('each word of %s names its picture', (id) => {
  for (const { front, back } of BUILT_IN_DECKS[id].cards)
    expect(pictureOf(back)?.name[id.slice(-2)].toLowerCase()).toBe(front.toLowerCase());
});

test.each([
  ['one card', [{ front: 'a', back: 'b' }]],
  ['501 cards', Array(501).fill({ front: 'a', back: 'b' })],
  ['a blank face', Array(2).fill({ front: ' \u200b', back: 'b' })],
  ['a long face', Array(2).fill({ front: '字'.repeat(61), back: 'b' })],
  ['a tower of marks', Array(2).fill({ front: `a${'\u0301'.repeat(1000)}`, back: 'b' })],
])('a deck with %s is refused', (_, cards) => {
  expect(v.safeParse(deckSchema, { name: '', cards }).success).toBe(false);
});

const sample = (name) => readFileSync(`tests/fixtures/stored/${name}`, 'utf8');
const UNIT = {
  name: '第三单元',
  cards: [
    { front: 'apple', back: '🍎' },
    { front: '猫', back: 'māo' },
    { front: '007', back: '<b>½</b>' },
  ],
};

test('a stored deck and a link of version 1 open whole', async () => {
  expect(v.parse(storedDeckSchema, JSON.parse(sample('deck-1.json')))).toEqual({ version: 1, ...UNIT });
  expect(await readDeckLink(`${sample('deck-link-1.txt').trim()})。`)).toEqual(UNIT);
});

test('the largest deck of 汉字 travels in a link', async () => {
  let seed = 1;
  const character = () => {
    seed = (seed * 48271) % 2147483647;
    return String.fromCodePoint(0x4e00 + (seed % 20000));
  };
  const face = () => Array.from({ length: 60 }, character).join('');
  const deck = {
    name: face().slice(0, 40),
    cards: Array.from({ length: 500 }, () => ({ front: face(), back: face() })),
  };
  expect(await readDeckLink(await writeDeckLink(deck))).toEqual(deck);
});

test('a link that could not be opened is not written', async () => {
  const face = '👨‍👩‍👧‍👦'.repeat(24);
  expect(await writeDeckLink({ name: '', cards: Array(500).fill({ front: face, back: face }) })).toEqual({
    problem: 'too-large',
  });
});

test.each([
  ['cut short', async () => (await writeDeckLink(UNIT)).slice(0, 60), 'not-json'],
  ['from a later release', () => packJson({ ...UNIT, version: 2 }), 'newer'],
  ['with no cards', () => packJson({ version: 1, name: '', cards: [] }), 'malformed'],
  ['of great length', () => 'a'.repeat(200_001), 'too-large'],
])('a link %s is refused by name', async (_, code, problem) => {
  expect(await readDeckLink(await code())).toMatchObject({ problem });
});
