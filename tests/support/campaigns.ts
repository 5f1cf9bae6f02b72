import { solve } from '../../src/engine/solve.ts';
import { dealNext, playOf, resumeGame, startGame, stepGame } from '../../src/game/game.ts';
import { pairAt } from '../../src/game/tiles.ts';

/** The state after a step that must not be refused. */
export function accepted(step) {
  if ('refused' in step) throw new Error(`Refused: ${step.refused}`);
  return step.state;
}

export const startCampaign = (difficulty, seed, upright = false) =>
  startGame('campaign', { difficulty }, seed, upright);

/** Plays the solver's line on the game's board, a pair every `gapMs`. */
export function playLevel(game, gapMs = 1000, most = Number.POSITIVE_INFINITY) {
  const { board, gravity } = playOf(game);
  let now = game;
  for (const move of solve(board, gravity, { maxNodes: 2_000_000 }).moves.slice(0, most)) {
    const play = playOf(now);
    now = accepted(stepGame(now, { type: 'take', tiles: pairAt(play, move) }, play.now + gapMs));
  }
  return now;
}

/** A campaign as its level is dealt, counted from 0. */
export function campaignAt(level, difficulty, seed, upright = false) {
  let game = startCampaign(difficulty, seed, upright);
  while (game.plays.length <= level)
    game = dealNext(playLevel(game), `${seed} ${game.plays.length}`, upright);
  return game;
}

export function playCampaign(difficulty, seed) {
  return playLevel(campaignAt(10, difficulty, seed));
}

/** The takes that clear a board's record from its deal. */
export function clearingActions(record) {
  const dealt = resumeGame({ ...record, logs: [{ ...record.logs[0], actions: [], elapsed: 0 }] });
  return playLevel(dealt).record.logs[0].actions;
}
