const LONGEST_DAY_MS = 26 * 3_600_000;

/** Counts days in `timeZone`, or in the computer's own zone if none is given. */
export class Calendar {
  private readonly format: Intl.DateTimeFormat;

  constructor(timeZone?: string) {
    // English is the one language that every build of Node has.
    this.format = new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  }

  /** Gives the day in the form 2026-12-25. */
  dayAt(time: number): string {
    const parts = Object.fromEntries(this.format.formatToParts(time).map(({ type, value }) => [type, value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  }

  /** Midnight is found by a binary search, because a day on which the clocks change is not 24 hours long. */
  msToMidnight(time: number): number {
    const today = this.dayAt(time);
    let [before, after] = [0, LONGEST_DAY_MS];
    while (after - before > 1) {
      const middle = Math.floor((before + after) / 2);
      if (this.dayAt(time + middle) === today) before = middle;
      else after = middle;
    }
    return after;
  }
}
