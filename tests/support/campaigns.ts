import { solve } from '../../src/engine/solve.ts';
import { pairAt } from '../../src/game/play.ts';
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
