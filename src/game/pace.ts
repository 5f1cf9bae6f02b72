// How a run over several boards compares with another, pair by pair and board by board.

import type { SoloAction } from './play.ts';
import { type Log, lastActionAt } from './record.ts';

type Logs = readonly Log<SoloAction>[];

/** The time on the run's one clock at which each of its pairs was taken. */
function pairTimes(logs: Logs): number[] {
  let before = 0;
  return logs.flatMap(({ actions }) => {
    const times = actions.filter(({ type }) => type === 'take').map(({ at }) => before + at);
    before = times.at(-1) ?? before;
    return times;
  });
}

/** The time that each board took, up to its latest move. */
export function splitsOf(logs: Logs): number[] {
  return logs.map(({ actions }) => lastActionAt(actions));
}

/**
 * How far a run is behind the other at the time `now`, or below zero how far ahead. It is the gap at the latest
 * pair, and it grows while the player is still looking for a pair that the other run had already found.
 */
export function msBehind(logs: Logs, other: Logs, now: number): number {
  const [own, theirs] = [pairTimes(logs), pairTimes(other)];
  const atLatest = (own.at(-1) ?? 0) - (theirs[own.length - 1] ?? 0);
  return Math.max(atLatest, now - (theirs[own.length] ?? Number.POSITIVE_INFINITY));
}
