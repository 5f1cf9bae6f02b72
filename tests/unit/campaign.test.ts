import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardFromRows, boardToRows, listMoves } from '../../src/engine/index.ts';
import { GRAVITIES } from '../../src/engine/types.ts';
import { advanceCampaign, startCampaign, stepCampaign } from '../../src/game/campaign.ts';
import { pickTile } from '../../src/game/pick.ts';
import { pairAt, shuffleAction, startPlay, stepPlay } from '../../src/game/play.ts';
import { replayRun } from '../../src/game/replay-run.ts';
import { advanceRun, runNextLevel, startRun, stepRun } from '../../src/game/run.ts';
import { rowsFrom } from '../support/boards.ts';
import { accepted, playCampaign, playLevel } from '../support/campaigns.ts';

const board = (picture) => boardFromRows(rowsFrom(picture));
const on = (picture, change = {}) => ({ ...startCampaign('easy', board(picture)), ...change });
const take = (at, ...tiles) => ({ type: 'take', at, tiles });
const after = (campaign, ...actions) =>
  actions.reduce((now, next) => accepted(stepCampaign(now, next)), campaign);
/** Nine pairs side by side: pair n is tiles 2n + 1 and 2n + 2. */
const ROW = 'aabbccddeeffgghhii';
const pair = (n, at) => take(at, 2 * n + 1, 2 * n + 2);

describe('picking', () => {
  const play = startPlay(board('abba cdcd'), 'none');

  test.each([
    ['the first tile selects it', null, 1, { type: 'select', selected: 1 }],
    ['it again lets it go', 1, 1, { type: 'release', selected: null }],
    ['another kind selects that one', 1, 2, { type: 'select', selected: 2 }],
    ['a linked twin takes the pair', 1, 4, { type: 'take', selected: null, pair: [1, 4] }],
  ])('%s', (_, selected, tile, expected) => {
    expect(pickTile(play, selected, tile)).toEqual(expected);
  });

  test('a twin that does not link is selected, with the reason', () => {
    const pick = pickTile(startPlay(board('ab ba'), 'none'), 1, 4);
    expect(pick).toMatchObject({ type: 'miss', selected: 4, why: { reason: 'turns' } });
  });

  test('a tile that has gone cannot be picked, nor taken twice', () => {
    const next = accepted(stepPlay(play, take(0, 2, 3)));
    expect(pickTile(next, null, 2)).toBeNull();
    expect(stepPlay(next, take(1, 2, 3))).toEqual({ refused: 'no-link' });
  });

  test('a board is judged only after its tiles have fallen', () => {
    expect(accepted(stepPlay(startPlay(board('cabc .ba.'), 'none'), take(0, 1, 4))).status).toBe('dead');
    expect(accepted(stepPlay(startPlay(board('abcc cb.a c...'), 'down'), take(0, 3, 4))).status).toBe('open');
  });
});

describe('scoring', () => {
  test('the combo rises to 5 within 3 s, and falls to 0 after', () => {
    let campaign = on(ROW);
    const points = [1000, 4000, 4001, 4002, 4003, 4004, 4005, 7006].map((at, n) => {
      const before = campaign.score;
      campaign = after(campaign, pair(n, at));
      return campaign.score - before;
    });
    expect(points).toEqual([10, 12, 14, 16, 18, 20, 20, 10]);
  });

  test('the first pair after a hint scores 5 and ends the combo, also across a shuffle', () => {
    const hinted = after(on(ROW), pair(0, 1), pair(1, 2), { type: 'hint', at: 3, tiles: [17, 18] });
    expect(after(hinted, pair(2, 4))).toMatchObject({ score: 27, play: { combo: 0 } });
    expect(after(hinted, pair(2, 4), pair(3, 5)).score).toBe(39);
    const shuffled = after(hinted, { type: 'shuffle', at: 4, board: boardToRows(hinted.play.board) });
    expect(after(shuffled, pair(2, 5)).score).toBe(27);
  });

  test('a hint costs one, nothing while it shows, and is refused with none left', () => {
    const hint = { type: 'hint', at: 1, tiles: [1, 2] };
    expect(after(on(ROW), hint, hint).hints).toBe(3);
    expect(stepCampaign(on(ROW, { hints: 0 }), hint)).toEqual({ refused: 'no-hints' });
  });

  test('the level bonus counts seconds saved past a full clock, then a life and a hint are gained', () => {
    const cleared = after(on('aabb', { level: 2 }), take(500, 1, 2), take(1500, 3, 4));
    const total = 400 + 3 * (184 + 20 * 2 + 10 * 4);
    expect(cleared.phase).toMatchObject({ type: 'cleared', bonus: { secondsSaved: 184, total } });
    expect(cleared).toMatchObject({ score: 22 + total, lives: 3, hints: 5 });
  });
});

describe('time and lives', () => {
  test('a pair gives back 3 s, up to the level’s time', () => {
    expect(after(on(ROW), pair(0, 10_000)).deadline).toBe(183_000);
    expect(after(on(ROW), pair(0, 1000)).deadline).toBe(181_000);
  });

  test('at zero the game is over, and nothing more is taken', () => {
    expect(advanceCampaign(on(ROW), 179_999).state.phase.type).toBe('playing');
    expect(advanceCampaign(on(ROW), 180_000).state.phase).toEqual({ type: 'lost', reason: 'time' });
    expect(stepCampaign(on(ROW), pair(0, 180_000))).toEqual({ refused: 'over' });
  });

  test('the clock stands still after a level is cleared', () => {
    const cleared = after(on('aa'), take(5, 1, 2));
    expect(advanceCampaign(cleared, 1e9).state).toBe(cleared);
  });

  test('a dead board costs a life and is shuffled, and with no life ends the game', () => {
    const run = (lives) => ({ campaign: on('cabc .ba.', { lives }), record: startRun('easy', 's').record });
    const { state, events } = stepRun(run(1), take(5, 1, 4), 'seed');
    expect(state.campaign).toMatchObject({ lives: 0, phase: { type: 'playing' }, play: { status: 'open' } });
    expect(events.at(-1)).toEqual({ type: 'shuffled', wasDead: true });
    expect(accepted(stepRun(run(0), take(5, 1, 4), 'seed')).campaign.phase.reason).toBe('dead-board');
  });

  test.each([
    ['other kinds', 'aaaa'],
    ['other cells', 'aa.bb'],
    ['another size', 'aa bb'],
  ])('a shuffle into %s is refused', (_, picture) => {
    const shuffle = { type: 'shuffle', at: 1, board: rowsFrom(picture) };
    expect(stepCampaign(on('aabb.'), shuffle)).toEqual({ refused: 'bad-shuffle' });
  });
});

describe('a run', () => {
  test.each(['easy', 'normal', 'hard', 'expert'])(
    '%s is won after 11 levels, and its record replays',
    (difficulty) => {
      const run = playCampaign(difficulty, 'win');
      expect(run.campaign).toMatchObject({ level: 10, phase: { type: 'won' }, play: { gravity: 'inward' } });
      expect(replayRun(JSON.parse(JSON.stringify(run.record)))).toEqual(run);
    },
  );

  test('any play replays to the same state', () => {
    const steps = fc.array(fc.tuple(fc.nat(40), fc.nat(7000), fc.nat(99)), { maxLength: 150, size: 'max' });
    const property = fc.property(fc.string(), steps, (seed, choices) => {
      let run = startRun('easy', seed);
      for (const [what, gap, which] of choices) {
        if (run.campaign.phase.type === 'cleared') run = runNextLevel(run, seed);
        const { play, now, level } = run.campaign;
        const moves = listMoves(play.board);
        if (moves.length === 0) break;
        const at = now + gap;
        const tiles = pairAt(play, moves[which % moves.length]);
        const next =
          what === 0 ? shuffleAction(play, at, seed) : { type: what === 1 ? 'hint' : 'take', at, tiles };
        run = stepRun(run, next, seed).state ?? advanceRun(run, at).state;
        expect(run.campaign.play.gravity).toBe(GRAVITIES[level]);
        expect(Math.min(run.campaign.lives, run.campaign.hints)).toBeGreaterThanOrEqual(0);
      }
      expect(replayRun(run.record)).toEqual(run);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test.each([
    [
      'a pair that does not link',
      (logs) => logs[0].actions[3].tiles.fill(1),
      { fault: 'no-link', action: 3 },
    ],
    [
      'time running backwards',
      (logs) => Object.assign(logs[0].actions[2], { at: 0 }),
      { fault: 'out-of-order' },
    ],
    ['a smaller board', (logs) => logs[0].board.pop(), { fault: 'bad-deal' }],
    ['a deal of one kind', (logs) => logs[0].board.map((row) => row.fill(1)), { fault: 'bad-deal' }],
    [
      'a surrender with lives left',
      (logs) => logs[0].actions.push({ type: 'give-up', at: 9000 }),
      { fault: 'not-allowed' },
    ],
    ['a level skipped', (logs) => logs.push(logs[0]), { fault: 'level-not-reached', log: 1 }],
  ])('a record with %s is faulted', (_, spoil, fault) => {
    const record = structuredClone(playLevel(startRun('easy', 'x'), 1000, 5).record);
    spoil(record.logs);
    expect(replayRun(record)).toMatchObject(fault);
  });
});
