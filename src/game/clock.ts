export const COUNTDOWN_MS = 3000;

/**
 * A clock's state, as a server sends it. It shows `at`, and starts running in `startsIn` ms, or stays stopped if that
 * is `null`.
 */
export interface ClockReading {
  readonly at: number;
  readonly startsIn: number | null;
}

/** Turns a machine's time into a game's, which stands still for a pause, a countdown, or a server that is away. */
export class Clock {
  private at = 0;
  private startsAt: number | null = null;

  set({ at, startsIn }: ClockReading, now: number): void {
    this.at = at;
    this.startsAt = startsIn === null ? null : now + startsIn;
  }

  read(now: number): ClockReading {
    if (this.startsAt === null) return { at: this.at, startsIn: null };
    const since = Math.floor(now - this.startsAt);
    return { at: this.at + Math.max(0, since), startsIn: Math.max(0, -since) };
  }

  /** The machine's time at which the clock will show `at`. */
  timeOf(at: number): number {
    return this.startsAt === null ? Number.POSITIVE_INFINITY : this.startsAt + Math.max(0, at - this.at);
  }
}
