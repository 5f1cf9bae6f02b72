import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  BLANK,
  deckOf,
  draftOf,
  withList,
  withRow,
  withTitleAsRow,
  withTwoColumns,
} from '../../src/web/features/decks/draft.ts';
import { readList } from '../../src/web/features/decks/read-list.ts';
import { newDevice } from '../support/device.ts';

const typed = (text) => withList(BLANK, readList(text), text);
const shown = ({ cards }) => cards.map(({ front, back }) => `${front}=${back}`);

async function editingOn(device) {
  const tab = await device.openTab();
  const { Editing } = await import('../../src/web/features/decks/editing.ts');
  return { ...tab, editing: new Editing() };
}

test('the text written for a deck reads as that deck again', () => {
  const face = fc
    .string({ unit: fc.constantFrom(...'a7猫,，;"|=<# -'), minLength: 1, maxLength: 8 })
    .map((text) => text.trim().replace(/ +/g, ' '))
    .filter(Boolean);
  const cards = fc.uniqueArray(fc.record({ front: face, back: face }), {
    minLength: 2,
    selector: (card) => Object.values(card).sort().join('\n'),
  });
  const property = fc.property(cards, (cards) => {
    expect(shown(deckOf(typed(draftOf({ name: '', cards }, 'id').text)))).toEqual(shown({ cards }));
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test('leaving a row out keeps the header known, and a title can become a card', () => {
  const draft = withRow(typed('pear\n\nstray\nWord,Meaning\napple,苹果'), 3);
  expect(shown(deckOf(withRow(draft, draft.header)))).toEqual(['apple=苹果']);
  expect(withTitleAsRow(draft, ['pear', '梨']).text).toBe('pear\t梨\nWord\tMeaning\napple\t苹果');
});

test('a third column is dropped only when asked', () => {
  const draft = typed('猫,māo,cat\n狗,gǒu,dog');
  expect([shown(deckOf(draft)), shown(deckOf(withTwoColumns(draft)))]).toEqual([[], ['猫=māo', '狗=gǒu']]);
});

test('a draft of version 1 opens whole, and clearing it can be undone', async () => {
  const stored = readFileSync('tests/fixtures/stored/deck-draft-1.json', 'utf8');
  const { editing } = await editingOn(newDevice({ 'lianliankan.deck-draft': stored }));
  editing.change(BLANK);
  editing.undo();
  expect(editing.draft.value).toEqual(JSON.parse(stored));
  expect(editing.deck.value.name).toBe('第三单元');
});

test('a changed deck replaces the old one, but not while storage is full', async () => {
  const device = newDevice();
  const { editing, listDecks } = await editingOn(device);
  editing.type('a,1\nb,2');
  editing.keep();
  const [kept] = listDecks();
  editing.change(draftOf(kept, kept.id));
  editing.type('a,1\nb,3');
  device.full = true;
  editing.keep();
  expect(Object.keys(device.stored)).toContain(`lianliankan.deck.${kept.id}`);
  device.full = false;
  editing.keep();
  expect(listDecks().map(shown)).toEqual([['a=1', 'b=3']]);
});

test('a long list is kept to its last key, and with no room it stays and says why', async () => {
  const { editing, keepDeck, listDecks, MAX_DECKS } = await editingOn(newDevice());
  editing.type(Array.from({ length: 99 }, (_, n) => `word${n},${n}`).join('\n'));
  const deck = editing.keep();
  expect(deck.cards).toHaveLength(99);
  for (let n = 1; n < MAX_DECKS; n++) keepDeck({ name: `${n}`, cards: deck.cards.slice(0, 2) });
  editing.type('a,1\nb,2');
  expect([editing.keep(), editing.text, listDecks().length]).toEqual([null, 'a,1\nb,2', MAX_DECKS]);
  expect(editing.problem.value).toContain('Delete one');
});
