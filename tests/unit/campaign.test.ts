import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CAMPAIGN_LEVELS } from '../../src/content/campaign.ts';
import { listMoves } from '../../src/engine/index.ts';
import {
  advanceGame,
  dealNext,
  phaseOf,
  playOf,
  replayGame,
  scoreOf,
  stepGame,
} from '../../src/game/game.ts';
import { levelBonus } from '../../src/game/modes/campaign.ts';
import { pairAt } from '../../src/game/tiles.ts';
import { campaignAt, playCampaign, playLevel, startCampaign } from '../support/campaigns.ts';

const replayed = ({ record }) => replayGame(JSON.parse(JSON.stringify(record)));
const comparable = (game) => JSON.stringify([game.record, game.plays, scoreOf(game)]);

test('the level bonus counts seconds saved past a full clock, then a life and a hint are gained', () => {
  const dealt = campaignAt(2, 'easy', 'bonus');
  const cleared = playLevel(dealt, 500);
  const total = 400 + 3 * (180 + 3 * 42 - 21 + 20 * 4 + 10 * 6);
  expect(levelBonus(playOf(cleared), 2)).toMatchObject({ secondsSaved: 285, total });
  expect(scoreOf(cleared) - scoreOf(dealt)).toBe(10 + 12 + 14 + 16 + 18 + 37 * 20 + total);
  expect(playOf(dealNext(cleared, 'next'))).toMatchObject({ shuffles: 5, hints: 7 });
});

test('on an upright screen a level is dealt upright, and its tiles still fall down', () => {
  const game = campaignAt(1, 'easy', 'upright', true);
  expect(playOf(replayed(game))).toMatchObject({ board: { rows: 12, cols: 7 }, gravity: ['down'] });
});

describe('a campaign', () => {
  test.each(['easy', 'normal', 'hard', 'expert'])(
    '%s is won after 11 levels, and its record replays',
    (difficulty) => {
      const game = playCampaign(difficulty, 'win');
      expect([phaseOf(game), game.plays.length, playOf(game).gravity]).toEqual(['won', 11, ['inward']]);
      expect(comparable(replayed(game))).toBe(comparable(game));
    },
  );

  test('any play replays to the same state', () => {
    const steps = fc.array(fc.tuple(fc.nat(40), fc.nat(7000), fc.nat(99)), { maxLength: 150, size: 'max' });
    const property = fc.property(fc.string(), steps, (seed, choices) => {
      let game = startCampaign('easy', seed);
      for (const [what, gap, which] of choices) {
        game = dealNext(game, seed);
        const play = playOf(game);
        const moves = listMoves(play.board);
        if (moves.length === 0) break;
        const tiles = pairAt(play, moves[which % moves.length]);
        const move = what === 0 ? { type: 'shuffle' } : { type: what === 1 ? 'hint' : 'take', tiles };
        game = stepGame(game, move, play.now + gap, seed).state ?? advanceGame(game, play.now + gap);
        expect(play.gravity).toEqual([CAMPAIGN_LEVELS[game.plays.length - 1].gravity]);
        expect(Math.min(playOf(game).shuffles, playOf(game).hints)).toBeGreaterThanOrEqual(0);
      }
      expect(replayed(game).plays).toEqual(game.plays);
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
    ['an undo', (logs) => logs[0].actions.push({ type: 'undo', at: 9000 }), { fault: 'not-allowed' }],
    ['a level skipped', (logs) => logs.push(logs[0]), { fault: 'level-not-reached', log: 1 }],
  ])('a record with %s is faulted', (_, spoil, fault) => {
    const record = structuredClone(playLevel(startCampaign('easy', 'x'), 1000, 5).record);
    spoil(record.logs);
    expect(replayGame(record)).toMatchObject(fault);
  });
});
