import { boardFromRows } from '../../src/engine/board.ts';
import { solve } from '../../src/engine/solve.ts';
import { pairAt, startPlay, stepPlay } from '../../src/game/play.ts';
import { runNextLevel, startRun, stepRun } from '../../src/game/run.ts';

/** The state after a step that must not be refused. */
export function accepted(step) {
  if ('refused' in step) throw new Error(`Refused: ${step.refused}`);
  return step.state;
}

/** Plays the solver's line on the run's level, a pair every `gapMs`. */
export function playLevel(run, gapMs = 1000, most = Number.POSITIVE_INFINITY) {
  const { board, gravity } = run.campaign.play;
  let now = run;
  for (const move of solve(board, gravity, { maxNodes: 2_000_000 }).moves.slice(0, most)) {
    const take = { type: 'take', at: now.campaign.now + gapMs, tiles: pairAt(now.campaign.play, move) };
    now = accepted(stepRun(now, take, 'rescue'));
  }
  return now;
}

export function playCampaign(difficulty, seed, gapMs = 1000) {
  let run = playLevel(startRun(difficulty, seed), gapMs);
  while (run.campaign.phase.type === 'cleared') {
    run = playLevel(runNextLevel(run, `${seed} ${run.campaign.level}`), gapMs);
  }
  return run;
}

/** The takes that clear a board's record from its deal. */
export function clearingActions({ options: { gravity }, logs }) {
  let play = startPlay(boardFromRows(logs[0].board), gravity);
  return solve(play.board, gravity, { maxNodes: 2_000_000 }).moves.map((move, index) => {
    const take = { type: 'take', at: 1000 * index, tiles: pairAt(play, move) };
    play = accepted(stepPlay(play, take));
    return take;
  });
}
