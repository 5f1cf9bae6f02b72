import { afterEach, describe, expect, test, vi } from 'vitest';
import { LESSON_COUNT } from '../../src/content/journey/level.ts';
import { rectangle } from '../../src/content/level.ts';
import { layoutOf, SHAPE_IDS } from '../../src/content/shapes.ts';
import { countTiles, layoutBoard } from '../../src/engine/board.ts';
import { gravityAfter } from '../../src/engine/gravity.ts';
import { applyMove, deal, listMoves, solve } from '../../src/engine/index.ts';
import { TERRAIN_MARKS } from '../../src/engine/terrain-table.ts';
import { GRAVITIES } from '../../src/engine/types.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { dealLayout } from '../../src/game/dealing.ts';
import { advanceGame, phaseOf, playOf, resumeGame, stepGame, summaryOf } from '../../src/game/game.ts';
import { goodPairs, tileToPick, undosToClearable } from '../../src/game/good-pairs.ts';
import { journeyRecord } from '../../src/game/modes/journey.ts';
import { pickTile } from '../../src/game/pick.ts';
import { withTerrain } from '../../src/game/scatter-terrain.ts';
import { pairAt } from '../../src/game/tiles.ts';
import { challengeOf, tracksOf } from '../../src/game/tracks.ts';
import { startCampaign } from '../support/campaigns.ts';
import { newDevice, takeAPair } from '../support/device.ts';
import { JOURNEY } from '../support/journey.ts';

const start = (level, seed = 'a') => resumeGame(journeyRecord(level, JOURNEY[level - 1], seed));
const step = (game, move, at = playOf(game).now) => stepGame(game, move, at, 'seed').state;
const take = (game, move, at?) => step(game, { type: 'take', tiles: pairAt(playOf(game), move) }, at);
const solutionOf = (game) => solve(playOf(game).board, playOf(game).gravity).moves;
const cleared = (game, at?) => solutionOf(game).reduce((now, move) => take(now, move, at), game);
const hinted = (game) => step(game, { type: 'hint', tiles: pairAt(playOf(game), solutionOf(game)[0]) });
const starsOf = (game) => summaryOf(game).stars.map(({ earned }) => earned);

function takeAnyUntilStuck(game) {
  const { status, board } = playOf(game);
  return status === 'open' ? takeAnyUntilStuck(take(game, listMoves(board).at(-1))) : game;
}

test('a star each for clearing, for no hint or shuffle, and for the par time', () => {
  const parMs = JOURNEY[5].parSeconds * 1000;
  expect(starsOf(cleared(start(6), parMs))).toEqual([true, true, true]);
  expect(starsOf(cleared(start(6), parMs + 1))).toEqual([true, true, false]);
  expect(starsOf(cleared(hinted(start(6))))).toEqual([true, false, true]);
  expect(starsOf(cleared(step(start(6), { type: 'shuffle' })))).toEqual([true, false, true]);
});

test('a puzzle is one board with undo and no shuffle, and its stars are for no hint and no undo', () => {
  expect(start(10, 'a').record).toEqual(start(10, 'b').record);
  expect(start(9, 'a').record).not.toEqual(start(9, 'b').record);
  expect(stepGame(start(10), { type: 'shuffle' }, 0)).toEqual({ refused: 'no-shuffles' });
  let game = takeAnyUntilStuck(start(10));
  expect([playOf(game).status, phaseOf(game)]).toEqual(['dead', 'playing']);
  while (playOf(game).before) game = step(game, { type: 'undo' });
  expect(starsOf(cleared(game))).toEqual([true, true, false]);
  expect(starsOf(cleared(hinted(start(10)), 3_600_000))).toEqual([true, false, true]);
  expect(challengeOf(tracksOf(cleared(game).record)[0])).not.toBeNull();
});

test.each(JOURNEY.filter(({ puzzle }) => puzzle))(
  'puzzle $number rewinds to the last position that can be cleared',
  ({ number }) => {
    const isClearable = (game) => solve(playOf(game).board, playOf(game).gravity).status === 'solved';
    const [first, second] = solutionOf(start(number));
    const begun = take(take(start(number), first), second);
    expect(undosToClearable(playOf(begun))).toBe(0);
    let game = takeAnyUntilStuck(begun);
    for (let undos = undosToClearable(playOf(game)); undos > 0; undos--) {
      expect(isClearable(game)).toBe(false);
      game = step(game, { type: 'undo' });
    }
    expect(isClearable(game)).toBe(true);
  },
);

test('a dead board costs a shuffle and no star, and with none left the level is lost', () => {
  const { puzzle: _, ...options } = start(10).record.options;
  const game = resumeGame({ ...start(10).record, options });
  const rescued = takeAnyUntilStuck(game);
  expect([phaseOf(rescued), playOf(rescued).shuffles < 3, starsOf(rescued)[1]]).toEqual(['won', true, true]);

  const board = [
    [1, 2, 3, 3],
    [2, 1, 0, 0],
  ];
  const shuffles = [0, 0, 0].map((at) => ({ type: 'shuffle', at, board }));
  const spent = resumeGame({ ...game.record, logs: [{ board, actions: shuffles, elapsed: 0 }] });
  expect(playOf(takeAnyUntilStuck(spent)).loss).toBe('dead-board');
});

test('only a chapter’s last level runs out of time', () => {
  const lost = JOURNEY.filter(({ number }) => phaseOf(advanceGame(start(number), 3_600_000)) === 'lost');
  expect(lost.map(({ number }) => number)).toEqual([15, 30, 45, 60, 75, 90, 105, 120]);
});

test('a record is judged by the level as it was, whatever that level is now', () => {
  const earlier = { ...JOURNEY[90], parSeconds: 7 };
  const { record } = cleared(resumeGame(journeyRecord(2, earlier, 'a')), 8000);
  const read = resumeGame(readReplay(JSON.stringify(record)));
  expect([read.record, phaseOf(read), starsOf(read)]).toEqual([record, 'won', [true, true, false]]);
});

test.each(JOURNEY.slice(0, LESSON_COUNT))(
  'the hand clears level $number, whatever was selected',
  ({ number }) => {
    let game = start(number);
    while (phaseOf(game) === 'playing') {
      const play = playOf(game);
      const good = goodPairs(play);
      const pairs = [null, ...play.tiles.cells.filter(Boolean)].map((selected) => {
        let pick = { selected };
        for (let taps = 0; taps < 3 && !pick.pair; taps++)
          pick = pickTile(play, pick.selected, tileToPick(play, good, pick.selected));
        return pick.pair;
      });
      const after = pairs.map((tiles) => step(game, { type: 'take', tiles }));
      for (const each of after) expect(solutionOf(each)).toBeDefined();
      game = after.at(-1);
    }
    expect(phaseOf(game)).toBe('won');
  },
);

function expectProven({ board, solution }, gravity) {
  const end = solution.reduce(
    (now, move, taken) => applyMove(now, move, gravityAfter(gravity, taken)[0]),
    board,
  );
  expect(countTiles(end)).toBe(0);
}

test('a layout that has no proof as drawn still gives a proven board', () => {
  const frozen = { layout: ['**', '**'], kinds: 2 };
  expect(() => deal({ ...frozen, gravity: 'none', seed: 'a' })).toThrow(/No way/);
  expectProven(dealLayout(frozen, 'none', 'a'), 'none');
});

test('free play’s terrain is what was chosen, and leaves every size and shape a proven board', () => {
  const boards = [
    ...GRAVITIES.flatMap((gravity) =>
      [rectangle(4, 4), rectangle(5, 6), rectangle(14, 8)].map((layout) => ({ layout, gravity })),
    ),
    ...SHAPE_IDS.map((shape) => ({ layout: layoutOf(shape, {}).layout, gravity: 'none' })),
  ];
  for (const [index, { layout, gravity }] of boards.entries())
    for (const chosen of [[], ...TERRAIN_MARKS.map((mark) => [mark]), TERRAIN_MARKS]) {
      const made = withTerrain({ layout }, chosen, String(index));
      const marks = TERRAIN_MARKS.filter((mark) => made.layout.join().includes(mark));
      // On the smallest board there may be no room left for the third.
      expect(marks).toEqual(layout.length === 4 ? chosen.slice(0, Math.max(2, marks.length)) : chosen);
      expect(countTiles(layoutBoard(made.layout)) % 2).toBe(0);
      expectProven(dealLayout(made, gravity, String(index)), gravity);
    }
});

describe('Calm', () => {
  afterEach(() => vi.useRealTimers());

  async function open(game, calm = true) {
    const tab = await newDevice().openTab();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
    tab.changeSettings({ calm });
    return { tab, solo: new tab.SoloGame({ id: 'a', game }, {}) };
  }

  test('keeps a level’s time from running out, also if it is switched on midway, but not the campaign’s', async () => {
    const { tab, solo } = await open(start(15), false);
    takeAPair(solo.session);
    tab.changeSettings({ calm: true });
    const campaign = new tab.SoloGame({ id: 'b', game: startCampaign('easy', 'a') }, {});
    await vi.advanceTimersByTimeAsync(200_000);
    expect([solo.phase.value, phaseOf(tab.readSave('a').game), campaign.phase.value]).toEqual([
      'playing',
      'playing',
      'lost',
    ]);
  });

  test.each([1, 15])('stirs a tile of a good pair on level %i after 15 s, at no cost', async (level) => {
    const { solo } = await open(start(level));
    const { session } = solo;
    await vi.advanceTimersByTimeAsync(14_900);
    expect(session.stirring.value).toBeNull();
    await vi.advanceTimersByTimeAsync(200);
    expect(goodPairs(solo.play).flat()).toContain(session.stirring.value);
    expect([solo.play.hints, solo.play.asked]).toEqual([3, {}]);
    takeAPair(session);
    await vi.advanceTimersByTimeAsync(500);
    expect(session.stirring.value).toBeNull();
  });
});
