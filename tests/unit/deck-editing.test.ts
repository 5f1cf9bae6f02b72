import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_DECKS } from '../../src/content/decks/built-in.ts';
import { picturesFor } from '../../src/content/decks/picture-words.ts';
import { deckOf, draftOf, select, withMends } from '../../src/web/features/decks/draft.ts';
import { readList } from '../../src/web/features/decks/list/list.ts';
import { readTable } from '../../src/web/features/decks/list/table.ts';
import { planWorksheet } from '../../src/web/features/decks/worksheet-plan.ts';
import { newDevice } from '../support/device.ts';

const shown = ({ cards }) => cards.map(({ front, back }) => `${front}=${back}`);

async function editingOn(device) {
  const tab = await device.openTab();
  const { Editing } = await import('../../src/web/features/decks/editing.ts');
  return { ...tab, editing: new Editing() };
}

test('the text written for a deck reads as that deck again', () => {
  const face = fc
    .string({
      unit: fc.constantFrom(...'a7猫,，;"|=<# -*', 'n.', '1. ', '[ə]', 'Unit 1', '<br>', '单词', '释义'),
      minLength: 1,
      maxLength: 6,
    })
    .map((text) => text.trim().replace(/ +/g, ' '))
    .filter(Boolean);
  const cards = fc.uniqueArray(fc.record({ front: face, back: face }), {
    minLength: 2,
    selector: (card) => Object.values(card).sort().join('\n'),
  });
  const property = fc.property(cards, (cards) => {
    const draft = draftOf({ name: '', cards }, 'id');
    const list = readList(readTable(draft.text), draft.columns);
    expect(shown(deckOf(list, select(list, draft)))).toEqual(shown({ cards }));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('a mend and a row left out outlast typing and a reload, but not another list', async () => {
  const device = newDevice();
  const { editing } = await editingOn(device);
  editing.type('pear\napple,苹果\ncat,猫');
  const [title, apple] = editing.list.value.rows;
  editing.change(
    withMends(editing.draft.value, [
      [title.key, { front: 'pear', back: '梨' }],
      [apple.key, null],
    ]),
  );
  editing.type('pear\ndog,狗\napple,苹果\ncat,猫');
  expect(shown((await editingOn(device)).editing.deck.value)).toEqual(['pear=梨', 'dog=狗', 'cat=猫']);
  editing.type('');
  editing.type('apple,苹果');
  expect(shown(editing.deck.value)).toEqual(['apple=苹果']);
});

test.each([1, 2])('a draft of version %i opens whole, and clearing it can be undone', async (version) => {
  const stored = readFileSync(`tests/fixtures/stored/deck-draft-${version}.json`, 'utf8');
  const { editing } = await editingOn(newDevice({ 'lianliankan.deck-draft': stored }));
  editing.clear();
  editing.undo();
  expect([editing.text, editing.deck.value.name]).toEqual([JSON.parse(stored).text, '第三单元']);
  expect(shown(editing.deck.value)).toEqual(['apple=🍎', '猫=māo', '007=<b>½</b>']);
});

test('the list that is being written comes back after a kept deck is changed, even across a reload', async () => {
  const device = newDevice();
  const first = await editingOn(device);
  first.editing.type('a,1\nb,2');
  const kept = first.editing.keep();
  first.editing.type('half,written');
  first.editing.edit(kept);
  first.editing.type('a\t1\nb\t3');
  const { editing, listDecks } = await editingOn(device);
  editing.keep();
  expect([editing.text, listDecks().map(shown)]).toEqual(['half,written', [['a=1', 'b=3']]]);
  editing.edit(listDecks()[0]);
  editing.clear();
  expect(editing.text).toBe('half,written');
});

test('a list stays when one unit of it is kept, and the deck is named after the unit', async () => {
  const { editing } = await editingOn(newDevice());
  const text = 'Book 3\nUnit 1\ncat 猫\ndog 狗\nUnit 2\npig 猪\ncow 牛';
  editing.type(text);
  editing.choose({ unticked: ['Unit 1'] });
  expect([editing.keep().name, editing.text]).toEqual(['Book 3 Unit 2', text]);
});

test('long headings leave room for the list’s title in the deck’s name', async () => {
  const { editing } = await editingOn(newDevice());
  const units = ['Unit 1 My classroom', 'Unit 2 My schoolbag', 'Unit 3 What would you like for dinner'];
  editing.type(
    `四年级上册单词表\n${units.map((unit, n) => `${unit}\ncat${'s'.repeat(n)} 猫\ndog 狗${n}`).join('\n')}`,
  );
  editing.choose({ unticked: [units[0]] });
  expect(editing.deck.value.name).toBe('四年级上册单词表 Unit 2, Unit 3');
  editing.choose({ unticked: units.slice(0, 2) });
  expect(editing.deck.value.name).toMatch(/^四年级上册单词表 Unit 3 What/);
});

test.each([
  ['Apples', 'Äpfel', ['🍎']],
  ['a bike', 'vélo', ['🚲']],
  ['小狗', 'xiǎo gǒu', ['🐶']],
  ['fish', '猫；鱼', ['🐠', '🐈']],
  ['catch', '抓住', []],
])('the pictures for %s and %s', (front, back, pictures) => {
  expect(picturesFor({ front, back })).toEqual(pictures);
});

test.each(Object.entries(BUILT_IN_DECKS))(
  'the worksheet of %s has each card once, and a true key',
  (id, deck) => {
    const exercises = planWorksheet(deck, id);
    expect(exercises.flatMap(({ cards }) => cards)).toEqual(deck.cards);
    for (const { cards, backs, answers } of exercises) {
      expect(cards.length).toBeLessThanOrEqual(10);
      expect([...backs].sort()).toEqual(cards.map(({ back }) => back).sort());
      expect(answers).toEqual(
        cards.map(({ back }) => [...backs.keys()].filter((row) => backs[row] === back)),
      );
      expect(answers.filter((rows, row) => `${rows}` === `${row}`)).toEqual([]);
    }
  },
);

test('a changed deck replaces the old one, but not while storage is full', async () => {
  const device = newDevice();
  const { editing, listDecks } = await editingOn(device);
  editing.type('a,1\nb,2');
  editing.keep();
  const [kept] = listDecks();
  editing.edit(kept);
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
