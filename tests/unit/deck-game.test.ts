import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_DECKS } from '../../src/content/decks/built-in.ts';
import { listMoves } from '../../src/engine/moves.ts';
import { readBackup } from '../../src/formats/backup-file.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { facesOf, missesPerCard } from '../../src/game/deck/faces.ts';
import { planDeck } from '../../src/game/deck/plan.ts';
import { cardsToPractise } from '../../src/game/deck/review.ts';
import { dealNext, phaseOf, playOf, replayGame, startGame, stepGame } from '../../src/game/game.ts';
import { pairAt } from '../../src/game/tiles.ts';
import { tracksOf } from '../../src/game/tracks.ts';
import { newDevice, takeAPair } from '../support/device.ts';

const sample = (name) => readFileSync(`tests/fixtures/stored/${name}.json`, 'utf8');
const gameOf = (id, seed = 'seed') =>
  startGame('deck', planDeck({ name: id, cards: BUILT_IN_DECKS[id].cards }, seed), seed);
const openPair = (game) => pairAt(playOf(game), listMoves(playOf(game).board)[0]);
const frontOf = (game, tile) => playOf(game).rules.cards[facesOf(playOf(game)).tiles.get(tile).card].front;
const after = (game, ms, type, tiles = openPair(game)) =>
  stepGame(game, { type, tiles }, playOf(game).now + ms).state;

function finished(begun) {
  let game = begun;
  while (phaseOf(game) !== 'won')
    game = phaseOf(game) === 'cleared' ? dealNext(game, 'next') : after(game, 1000, 'take');
  return game;
}

test('any order of pairs uses the deck up, and its replay file shows the same faces', () => {
  const property = fc.property(fc.constantFrom(...Object.keys(BUILT_IN_DECKS)), fc.string(), (id, seed) => {
    const game = finished(gameOf(id, seed));
    expect(game.plays.reduce((sum, { pairs }) => sum + pairs, 0)).toBe(BUILT_IN_DECKS[id].cards.length);
    expect(replayGame(readReplay(JSON.stringify(game.record))).plays.map(facesOf)).toEqual(
      game.plays.map(facesOf),
    );
  });
  fc.assert(property, { seed: 3, numRuns: 16 });
});

test('a record whose board is not its cards’ is refused', () => {
  const { record } = gameOf('characters');
  const board = record.logs[0].board.map((row) => row.map((kind) => (kind === 1 ? 2 : kind)));
  expect(replayGame({ ...record, logs: [{ ...record.logs[0], board }] })).toEqual({
    fault: 'bad-deal',
    log: 0,
  });
});

test('the cards to practise are those missed, hinted and slow, and no others', () => {
  let game = gameOf('characters');
  const slow = frontOf(game, openPair(game)[0]);
  game = after(game, 9000, 'take');
  const hinted = frontOf(game, openPair(game)[0]);
  game = after(after(game, 500, 'hint'), 500, 'take');
  const left = playOf(game).tiles.cells.filter(Boolean);
  const wrong = [left[0], left.find((tile) => frontOf(game, tile) !== frontOf(game, left[0]))];
  const missed = wrong.map((tile) => frontOf(game, tile));
  const cards = cardsToPractise(tracksOf(finished(after(game, 0, 'miss', wrong)).record));
  expect(cards.map(({ front }) => front)).toEqual([
    expect.toBeOneOf(missed),
    expect.toBeOneOf(missed),
    hinted,
    slow,
  ]);
  expect(cards.at(-1)).toMatchObject({ misses: 0, hinted: false, ms: 9000 });
});

test('a faultless, even game still offers enough cards for another', () => {
  expect(cardsToPractise(tracksOf(finished(gameOf('sums-10')).record))).toHaveLength(2);
});

test('a wrong answer is one miss, going back from it is none, and both it and the next pair are saved', async () => {
  const tab = await newDevice().openTab();
  const solo = new tab.SoloGame({ id: 'a', game: gameOf('characters') }, { onTakenOver() {} });
  const [one, other] = [1, 2].map((kind) => solo.play.kinds.indexOf(kind));
  for (const tile of [one, other, one, one]) solo.session.pick(tile);
  takeAPair(solo.session);
  solo.stop();
  expect(playOf(tab.readSave('a').game)).toMatchObject({ misses: [[one, other]], pairs: 1 });
});

test('a deck’s replay of version 1 has the faces and the misses that it had', () => {
  const game = replayGame(readReplay(sample('replay-deck-1')));
  const misses = Object.fromEntries(missesPerCard(playOf(game)).map(({ front, misses }) => [front, misses]));
  expect([phaseOf(game), misses]).toEqual(['won', { apple: 1, 猫: 1, '007': 0 }]);
  expect(playOf(game).misses[0].map((tile) => facesOf(playOf(game)).tiles.get(tile).text)).toEqual([
    'apple',
    'māo',
  ]);
});

test('a kept deck of version 1 travels whole in an export, and importing it twice keeps it once', async () => {
  const { name, cards, savedAt } = JSON.parse(sample('kept-deck-1'));
  const old = await newDevice({ 'lianliankan.deck.a': sample('kept-deck-1') }).openTab();
  const file = JSON.stringify(old.makeBackup());
  const tab = await newDevice().openTab();
  expect([tab.mergeBackup(readBackup(file)), tab.mergeBackup(readBackup(file))]).toEqual([
    'imported',
    'imported',
  ]);
  expect(tab.listDecks()).toMatchObject([{ name, cards, savedAt }]);
});
