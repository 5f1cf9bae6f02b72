// What a game has come to. Results, best times and the `verify` command all read it from here.
import type { Play, SoloAction } from '../play.ts';
import type { RecordOf } from '../record.ts';

/** The par of a board that has none of its own. */
const PAR_MS_PER_PAIR = 4000;

/** A game as far as it has been played. */
export interface Played<Options> {
  readonly record: RecordOf<string, Options, SoloAction>;
  readonly plays: readonly Play[];
  /** Set once a board is lost, or once the last level is cleared. */
  readonly outcome?: 'won' | 'lost';
}

export type Star = { readonly earned: boolean } & (
  | { readonly for: 'clearing' | 'no-help' | 'no-hint' | 'no-undo' | 'no-miss' }
  | { readonly for: 'time'; readonly parMs: number }
);

/** The figure by which games are compared. For points the larger total wins, and for the other units the smaller. */
export interface Total {
  readonly unit: 'points' | 'ms' | 'tiles-left';
  readonly value: number;
}

export interface Summary {
  /** It is left out while the game goes on. */
  readonly outcome?: 'won' | 'lost';
  readonly stars: readonly Star[];
  readonly total: Total;
  /** Games of one contest are compared by their totals, and the device keeps the best. It is part of a storage key. */
  readonly contest?: string;
}

export function timeOf(plays: readonly Play[]): number {
  return plays.reduce((ms, { now }) => ms + now, 0);
}

export function countStars(stars: readonly Star[]): number {
  return stars.filter(({ earned }) => earned).length;
}

export function isBetter({ unit, value }: Total, other: Total): boolean {
  return unit === 'points' ? value > other.value : value < other.value;
}

/** The three stars for boards that have been cleared: for clearing, for asking no help, and for time. */
export function usualStars(plays: readonly Play[], ownParMs?: number): Star[] {
  const parMs = ownParMs ?? plays.reduce((ms, { pairs }) => ms + pairs * PAR_MS_PER_PAIR, 0);
  return [
    { for: 'clearing', earned: true },
    { for: 'no-help', earned: plays.every(({ asked }) => !asked.hint && !asked.shuffle) },
    { for: 'time', parMs, earned: timeOf(plays) <= parMs },
  ];
}

/** The summary of a game that is played for time. One that has not been won earns nothing, and enters no contest. */
export function timedSummary(
  { plays, outcome }: Played<unknown>,
  { stars = usualStars(plays), contest }: Partial<Pick<Summary, 'stars' | 'contest'>> = {},
): Summary {
  const total: Total =
    outcome === 'lost'
      ? { unit: 'tiles-left', value: plays[plays.length - 1].tilesLeft }
      : { unit: 'ms', value: timeOf(plays) };
  return outcome === 'won' ? { outcome, stars, total, contest } : { outcome, stars: [], total };
}
