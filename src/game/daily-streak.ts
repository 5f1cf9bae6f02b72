// How many days in a row the daily board has been cleared. A day is written 2026-12-25.
import { DAY_MS } from './days.ts';

/** The streak as it stands `today`: it lasts until a whole day has been missed. */
export function streakOn(streak: number, lastDay: string | null, today: string): number {
  return lastDay !== null && Date.parse(today) - Date.parse(lastDay) <= DAY_MS ? streak : 0;
}

/** The streak once `day` has been cleared. A day that is not after `lastDay` adds nothing. */
export function streakAfter(streak: number, lastDay: string | null, day: string): number {
  return lastDay !== null && day <= lastDay ? streak : streakOn(streak, lastDay, day) + 1;
}

/**
 * The streak after clearing these days, given in order. Each day carries the streak that was known when its run
 * began.
 */
export function streakThrough(cleared: readonly { day: string; streakBefore: number }[]): number {
  return cleared.reduce(
    (streak, { day, streakBefore }, index) =>
      Math.max(streakBefore + 1, streakAfter(streak, cleared[index - 1]?.day ?? null, day)),
    0,
  );
}
