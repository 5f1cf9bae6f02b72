// What a player's days add up to. A day is written 2026-12-25, and a week starts on Monday.

import type { Rules } from '../content/level.ts';
import { streakAfter, streakOn } from './daily-streak.ts';
import { DAY_MS } from './days.ts';

export interface Activity {
  readonly day: string;
  readonly boards: number;
  readonly pairs: number;
  readonly ms: number;
  /** The best time, by the board's number of tiles. */
  readonly fastest: Readonly<Record<string, number>>;
  readonly sprints?: readonly number[];
}

/** Whether a board's time goes into looking for pairs, and not into reading, sums or a puzzle. */
export function isPaced({ cards, rescue }: Rules): boolean {
  return !cards && rescue !== 'none';
}

export function daysAfter(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function mondayOf(day: string): string {
  return daysAfter(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export function sumOf(days: readonly Activity[], figure: 'boards' | 'pairs' | 'ms'): number {
  return days.reduce((sum, each) => sum + each[figure], 0);
}

/** The seconds that a pair took in each of the latest weeks, oldest first: `null` for a week with none. */
export function weeklyPace(
  days: readonly Activity[],
  today: string,
  weeks: number,
): { monday: string; seconds: number | null }[] {
  return Array.from({ length: weeks }, (_, index) => {
    const monday = daysAfter(mondayOf(today), 7 * (index + 1 - weeks));
    const week = days.filter(({ day }) => day >= monday && day < daysAfter(monday, 7));
    const pairs = sumOf(week, 'pairs');
    return { monday, seconds: pairs > 0 ? sumOf(week, 'ms') / pairs / 1000 : null };
  });
}

/** From the smallest board to the largest. */
export function bestTimes(days: readonly Activity[]): [tiles: number, ms: number][] {
  const best = new Map<number, number>();
  for (const [tiles, ms] of days.flatMap(({ fastest }) => Object.entries(fastest)))
    best.set(Number(tiles), Math.min(ms, best.get(Number(tiles)) ?? ms));
  return [...best].sort(([one], [other]) => one - other);
}

export function daysInARow(days: readonly Pick<Activity, 'day'>[], today: string): number {
  const played = days.map(({ day }) => day).sort();
  const streak = played.reduce((count, day, index) => streakAfter(count, played[index - 1] ?? null, day), 0);
  return streakOn(streak, played.at(-1) ?? null, today);
}
