import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/formats/backup-file.ts';
import { facesOf } from '../../src/game/deck/faces.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { MAX_CLASS_DECK_BYTES } from '../../src/protocol/messages.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { NO_DECK, partsOf } from '../../src/web/features/class/deck-parts.ts';
import { csvOf, missedCards } from '../../src/web/features/class/report.ts';
import { newDevice } from '../support/device.ts';
import { nextTake } from '../support/matches.ts';
import { roomOf } from '../support/simulation.ts';

const HEADINGS = ['Name', 'Place', 'Time', 'Pairs', 'Misses'];
const deckOf = (count, face = (side, card) => `${side}${card}`) => ({
  name: 'Words',
  cards: Array.from({ length: count }, (_, card) => ({ front: face('q', card), back: face('a', card) })),
});

function classOf(ids, deck = NO_DECK) {
  const { world, pages, act } = roomOf(['host', ...ids], 'class');
  const [host, ...pupils] = pages;
  act(host, { type: 'options', options: { ...DEFAULT_OPTIONS, size: 'tiny' } });
  for (const part of partsOf(deck)) act(host, part);
  const start = () => {
    act(host, { type: 'ready', ready: true });
    world.run(3000);
  };
  const take = ({ client }, count) => {
    for (let pair = 0; pair < count; pair++) {
      client.play(nextTake(client.follower.mine), world.now);
      world.run(200);
    }
    world.run(600);
  };
  const table = (page = host) =>
    page.client.progress.players.map(({ name, place, pairs }) => `${place} ${name} ${pairs}`);
  return { world, host, pupils, act, start, take, table };
}

test('a class seats sixty beside its host, and has no watchers, bots, chat or other formats', () => {
  const { world, host, pupils, act } = classOf(Array.from({ length: 60 }, (_, n) => `p${n}`));
  act(host, { type: 'add-bot', rival: 'turtle' });
  act(host, { type: 'options', options: { ...DEFAULT_OPTIONS, format: 'grab', items: true } });
  for (const message of [
    { type: 'phrase', phrase: 'hello' },
    { type: 'seat', seated: false },
    { type: 'ready', ready: true },
  ])
    act(pupils[0], message);
  expect([false, true].map((watch) => world.room.refusal('late', watch))).toEqual(['crowded', 'crowded']);
  expect(host.client.view).toMatchObject({
    seats: { length: 60 },
    watchers: [],
    options: { format: 'everyone-finishes', items: false },
  });
  expect([world.room.playing, host.heard.filter(({ type }) => type === 'chat')]).toEqual([false, []]);
});

test('a pupil is sent their own seat and moves, and of the others only the leaders’ progress', () => {
  const { host, pupils, start, take, table } = classOf([...'abcde']);
  start();
  for (const [index, pupil] of pupils.entries()) take(pupil, 5 - index);
  const last = pupils[4];
  expect(table(host)).toEqual(['1 a 5', '2 b 4', '3 c 3', '4 d 2', '5 e 1']);
  expect(table(last)).toEqual(['1 a 5', '2 b 4', '3 c 3', '5 e 1']);
  expect(pupils[0].heard.filter(({ type }) => type === 'room')).toHaveLength(3);
  expect(last.heard.flatMap(({ actions = [] }) => actions)).toHaveLength(1);
  expect(last.client.view).toMatchObject({ seats: [{ id: 'e' }] });
  expect(last.client.follower.record.logs[0].board).toEqual(pupils[0].client.follower.record.logs[0].board);
});

test('pupils who tie for first have drawn, and a lone leader has won', () => {
  const outcomesAfter = (pairs) => {
    const { world, host, pupils, act, start } = classOf(['ann', 'bo', 'cy']);
    start();
    for (const { client } of pupils.slice(0, pairs)) client.play(nextTake(client.follower.mine), world.now);
    world.run(200);
    act(host, { type: 'end-match' });
    world.run(1000);
    return pupils.map(
      ({ client, player }) => client.progress.players.find(({ id }) => id === player.id).outcome,
    );
  };
  expect(outcomesAfter(1)).toEqual(['won', 'lost', 'lost']);
  expect(outcomesAfter(2)).toEqual(['draw', 'draw', 'lost']);
});

test('a latecomer starts at once and is timed from then, as is one who was away at the start', () => {
  const { world, host, pupils, start, take, table } = classOf(['ann', 'bo']);
  const [ann, bo] = pupils;
  bo.drop();
  start();
  take(ann, 1);
  world.run(60_000);
  const late = world.page('late').connect();
  world.run(200);
  take(late, 8);
  bo.connect();
  world.run(5000);
  for (const [page, pairs] of [
    [ann, 7],
    [bo, 8],
  ])
    take(page, pairs);
  expect(table()).toEqual(['1 late 8', '2 bo 8', '3 ann 8']);
  expect(host.client.progress.players[0].ms).toBeLessThan(2000);
  expect([host.client.progress.over, world.results]).toEqual([true, []]);
});

test('the host renames and removes in mid-match; a name outlasts a reload, and a pupil may do neither', () => {
  const { world, host, pupils, act, start, take, table } = classOf(['ann', 'bo', 'cy']);
  const [ann, bo, cy] = pupils;
  start();
  take(ann, 2);
  take(bo, 1);
  for (const message of [
    { type: 'rename', id: 'bo', name: 'Silly' },
    { type: 'kick', id: 'bo' },
  ])
    act(ann, message);
  for (const message of [
    { type: 'rename', id: 'ann', name: ' Ａnn  Li ' },
    { type: 'kick', id: 'cy' },
  ])
    act(host, message);
  ann.reload();
  ann.connect();
  world.run(1000);
  expect([table(), ann.client.view.seats[0].name, world.dismissed]).toEqual([
    ['1 Ann Li 2', '2 bo 1'],
    'Ann Li',
    ['cy kicked'],
  ]);
  act(host, { type: 'undo-kick' });
  cy.connect();
  world.run(200);
  take(cy, 3);
  expect(table()).toEqual(['1 cy 3', '2 Ann Li 2', '3 bo 1']);
});

test('a pupil names themselves until the host has, and either name outlasts leaving', () => {
  const { world, host, pupils, act } = classOf(['ann']);
  const namesAfterReturn = (page, name) => {
    act(page, { type: 'rename', id: 'ann', name });
    act(pupils[0], { type: 'leave' });
    pupils[0].reload();
    pupils[0].connect();
    world.run(1000);
    return host.client.view.seats.map(({ name, renamed }) => [name, renamed]);
  };
  expect(namesAfterReturn(pupils[0], '王小明')).toEqual([['王小明', undefined]]);
  expect(namesAfterReturn(host, 'Ming')).toEqual([['Ming', true]]);
  expect(namesAfterReturn(pupils[0], 'Silly')).toEqual([['Ming', true]]);
});

test('a reset takes away the name that a pupil typed, once, and leaves one that the host gave', () => {
  const { world, host, pupils, act, start, take, table } = classOf(['ann', 'bo']);
  const [ann, bo] = pupils;
  act(ann, { type: 'rename', id: 'ann', name: 'Rude' });
  act(host, { type: 'rename', id: 'bo', name: 'Ming' });
  start();
  take(ann, 2);
  take(bo, 1);
  const afterOrders = () => {
    for (const id of ['ann', 'bo']) world.room.resetName({ id, name: 'Calm Fox' }, 1000);
    world.run(1000);
    return table();
  };
  expect(afterOrders()).toEqual(['1 Calm Fox 2', '2 Ming 1']);
  expect(world.stored.state.lobby.names.map(({ name }) => name)).toEqual(['Ming']);
  act(ann, { type: 'rename', id: 'ann', name: 'Ann Li' });
  expect(afterOrders()).toEqual(['1 Ann Li 2', '2 Ming 1']);
  expect(pupils.map(({ heard }) => heard.filter(({ type }) => type === 'name-reset').length)).toEqual([1, 0]);
});

test('the host stays host however long they are away, and finds the results hours later', () => {
  const { world, host, pupils, act, start, take, table } = classOf(['ann', 'bo']);
  start();
  act(host, { type: 'leave' });
  host.reload();
  for (const pupil of pupils) take(pupil, 8);
  world.run(60_000);
  for (const pupil of pupils) act(pupil, { type: 'leave' });
  world.now += 3 * 3_600_000;
  world.run(200);
  host.connect(true);
  world.run(200);
  expect([world.closed, host.client.view.hostId, table()]).toEqual([false, 'host', ['1 ann 8', '2 bo 8']]);
});

test('a deck goes on board after board, and its misses reach the host alone, card by card', () => {
  const { world, host, pupils, act, start, take } = classOf(['ann', 'bo'], deckOf(30));
  const [ann, bo] = pupils;
  start();
  const faces = [...facesOf(ann.client.follower.mine.play).tiles].filter(([, { text }]) => text[0] === 'q');
  for (const [page, other] of [
    [ann, 1],
    [ann, 2],
    [bo, 1],
  ])
    page.client.play({ type: 'miss', tiles: [faces[0][0], faces[other][0]] }, world.now);
  take(ann, 30);
  world.crash();
  for (const page of [host, ann, bo]) page.connect();
  act(host, { type: 'end-match' });
  const { progress } = host.client;
  const [worst, second, third] = faces.map(([, { text }]) => text);
  expect(missedCards(progress).map(({ front, misses }) => [front, misses])).toEqual([
    [worst, 3],
    [second, 2],
    [third, 1],
  ]);
  const { data, meta } = Papa.parse(csvOf(progress, HEADINGS), { header: true, skipEmptyLines: true });
  const column = `${worst} → ${worst.replace('q', 'a')}`;
  expect(meta.fields).toEqual([
    ...HEADINGS,
    ...deckOf(30).cards.map(({ front, back }) => `${front} → ${back}`),
  ]);
  expect(data).toMatchObject([
    { Name: 'ann', Place: '1', Time: expect.stringMatching(/^\d/), Pairs: '30', Misses: '2', [column]: '2' },
    { Name: 'bo', Place: '', Time: '', Pairs: '0', Misses: '1', [column]: '1' },
  ]);
  expect(JSON.stringify(bo.client.progress)).not.toContain('cardMisses');
});

test('the largest deck arrives whole in frames that the server takes, and only from the host', () => {
  const deck = deckOf(500, (side, card) => `${side}${card}`.padEnd(24, '字'));
  const { world, host, pupils, act } = classOf(['ann'], deck);
  for (const part of partsOf(deck))
    expect(Buffer.byteLength(JSON.stringify(part))).toBeLessThan(LIMITS.frameBytes - 2000);
  act(pupils[0], partsOf(NO_DECK)[0]);
  act(host, partsOf(deck).at(-1));
  expect(world.stored.state.lobby.deck).toEqual(deck);
  act(host, partsOf(NO_DECK)[0]);
  expect(host.client.view.deck).toBeNull();
  expect(partsOf(deckOf(500, () => '👨‍👩‍👧‍👦'.repeat(24)))).toBeNull();
});

test('the CSV has a byte-order mark and CRLF, and nothing in it becomes a formula, a number or a date', () => {
  const guarded = [
    '=1+1',
    '+86',
    '-x',
    '@SUM(A1)',
    '007',
    '3-12',
    '1e5',
    '202401010123',
    '3.10',
    'May 12',
    '12-may',
    '3月5日',
    '9 pm',
    '50%',
    '(12)',
    '1,000',
    '$5',
    '１２',
    'True',
  ];
  const plain = ['小明', 'Li, "Bo"', '12', 'May', 'Mark 2', '3号', '小明 12'];
  const players = [...guarded, ...plain].map((name) => ({
    name,
    place: 1,
    ms: 61_290,
    pairs: 8,
    misses: 0,
    cardMisses: [0],
  }));
  const csv = csvOf({ players, cards: [{ front: '＝7', back: '7' }] }, HEADINGS);
  const [header, ...rows] = Papa.parse(csv, { skipEmptyLines: true }).data;
  expect(csv).toMatch(/^\ufeff([^\n]+\r\n)+$/);
  expect([header[5], rows[0][2]]).toEqual(["'＝7 → 7", '61.2']);
  expect(rows.map(([name]) => name)).toEqual([...guarded.map((name) => `'${name}`), ...plain]);
});

test('a corrected deck is found for its class, and no other deck is taken for one', async () => {
  const { keepDeck, removeDeck, idOfDeck } = await newDevice().openTab();
  const { correctedDeckOf, noteClassDeck } = await import('../../src/web/features/class/corrections.ts');
  const deck = deckOf(4);
  const corrected = { name: 'Unit 1', cards: deck.cards.with(3, { front: 'q3', back: 'right' }) };
  keepDeck(deck);
  noteClassDeck('BCDFGH', deck);
  keepDeck({ name: 'Other', cards: deckOf(2, (side, card) => (card ? `${side}x` : `${side}0`)).cards });
  expect(correctedDeckOf('BCDFGH')).toBeUndefined();
  removeDeck(idOfDeck(deck));
  keepDeck(corrected);
  expect([correctedDeckOf('BCDFGH'), correctedDeckOf('JKLMNP')]).toMatchObject([corrected, undefined]);
  noteClassDeck('BCDFGH', corrected);
  expect(correctedDeckOf('BCDFGH')).toBeUndefined();
});

test('a kept round goes through an export to another browser, and gives the same file there', async () => {
  const stored = readFileSync('tests/fixtures/stored/class-result-1.json', 'utf8');
  const here = await newDevice({ 'lianliankan.class-result.BCDFGH-1': stored }).openTab();
  const exported = JSON.stringify(here.makeBackup());
  const there = await newDevice().openTab();
  expect(there.mergeBackup(readBackup(exported))).toBe('imported');
  const { listClassResults } = await import('../../src/web/storage/class-results.ts');
  expect(listClassResults().map((round) => csvOf(round, HEADINGS))).toEqual([
    csvOf(JSON.parse(stored), HEADINGS),
  ]);
});

test('a class’s deck of version 1 is still recognised once it has been corrected', async () => {
  const stored = readFileSync('tests/fixtures/stored/class-deck-1.json', 'utf8');
  const { code, date, deck } = JSON.parse(stored);
  const corrected = { ...deck, cards: deck.cards.slice(1) };
  (await newDevice({ 'lianliankan.class-deck': stored }).openTab()).keepDeck(corrected, date + 1);
  const { correctedDeckOf } = await import('../../src/web/features/class/corrections.ts');
  expect(correctedDeckOf(code)).toMatchObject(corrected);
});

test.each([
  ['as it is stored now', (stored) => stored],
  ['as a database at 002 holds it, with no clock', ({ clockAt: _, ...stored }) => stored],
])('a latecomer who joined in a quiet spell is timed fairly after a restart, %s', (_, asStored) => {
  const { world, host, pupils, start, take, table } = classOf(['ann']);
  start();
  take(pupils[0], 7);
  world.run(80_000);
  const late = world.page('late').connect();
  world.run(200);
  world.stored = asStored(world.stored);
  world.crash();
  for (const page of [host, late]) page.connect();
  world.run(6000);
  take(late, 8);
  expect(table()).toEqual(['1 late 8', '2 ann 7']);
  expect(host.client.progress.players[0].ms).toSatisfy((ms) => ms >= 1400 && ms < 4000);
});

test('whenever the server dies, a class’s clock comes back no earlier, and at most a second later', () => {
  const { world, host, pupils, start } = classOf(['ann']);
  start();
  const clock = () => host.client.clock.read(world.now).at;
  for (let quietMs = 50; quietMs < 30_000; quietMs += 1350) {
    world.run(3200 + quietMs);
    const before = clock();
    world.now += 60_000;
    world.crash();
    for (const page of [host, ...pupils]) page.connect();
    world.run(200);
    expect(clock() - before).toSatisfy((ms) => ms >= 0 && ms <= 1100);
  }
});

test('a pupil who took no pair has no place, also when nobody scored', () => {
  const { host, pupils, act, start, take, table } = classOf(['ann', 'bo']);
  start();
  act(host, { type: 'end-match' });
  expect(table()).toEqual(['null ann 0', 'null bo 0']);
  start();
  take(pupils[1], 1);
  expect(table()).toEqual(['1 bo 1', 'null ann 0']);
});

test('a class has one deal under way at a time, and starts on its latest deck with whoever is there by then', () => {
  const { world, host, pupils, act } = classOf(['ann', 'bo'], deckOf(4));
  world.dealing.ms = 5000;
  for (let round = 0; round < 7; round++) {
    act(host, { type: 'ready', ready: true });
    act(host, { type: 'end-match' });
  }
  world.run(5000);
  expect([world.dealing.count, world.room.match]).toEqual([1, null]);

  act(host, { type: 'ready', ready: true });
  for (const part of partsOf(deckOf(6))) act(host, part);
  pupils[1].drop();
  world.page('cy').connect();
  world.run(11_000);
  expect(host.client.progress).toMatchObject({ round: 1, pairs: 6, players: [{ id: 'ann' }, { id: 'cy' }] });
});

test('a deck past the limit on its size is dropped, however slowly its parts come', () => {
  const { world, host, act } = classOf(['ann'], deckOf(4));
  const send = ({ name, cards }) => {
    for (let from = 0; from < cards.length; from += 10)
      act(host, { type: 'deck', name, total: cards.length, from, cards: cards.slice(from, from + 10) });
    return world.stored.state.lobby.deck.cards.length;
  };
  const bytesOf = ({ cards }) => Buffer.byteLength(JSON.stringify(cards));
  const long = (count) => deckOf(count, (side, card) => `${side}${card}`.padEnd(60, '字'));
  expect([bytesOf(long(320)), bytesOf(long(330))].map((bytes) => bytes > MAX_CLASS_DECK_BYTES)).toEqual([
    false,
    true,
  ]);
  expect([send(long(330)), send(long(320))]).toEqual([4, 320]);
});
