import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BUILT_IN_DECKS } from '../../src/content/decks/built-in.ts';
import { deckSchema } from '../../src/protocol/deck.ts';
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
  ['a long face', Array(2).fill({ front: '字'.repeat(25), back: 'b' })],
  ['a tower of marks', Array(2).fill({ front: `a${'\u0301'.repeat(500)}`, back: 'b' })],
])('a deck with %s is refused', (_, cards) => {
  expect(v.safeParse(deckSchema, { name: '', cards }).success).toBe(false);
});
