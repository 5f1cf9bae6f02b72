/** Every stated limit of the server. Those for an address leave room for a classroom of 60 behind it. */
export const LIMITS = {
  bodyBytes: 64 * 1024,
  frameBytes: 8 * 1024,
  /** What may wait to be sent to a page that has stopped reading. */
  backlogBytes: 1024 * 1024,
  framesPerSocket: { points: 150, duration: 5 },
  /** Everything but moves and pings; the rest of a burst is ignored. */
  requestsPerMember: { points: 30, duration: 5 },
  chatPerMember: { points: 5, duration: 5 },
  requestsPerAddress: { points: 1500, duration: 10 },
  requestsPerPlayer: { points: 100, duration: 10 },
  signUpsPerAddress: { points: 300, duration: 3600 },
  wrongCodesPerAddress: { points: 120, duration: 60 },
  wrongCodesPerPlayer: { points: 10, duration: 60 },
  socketsPerAddress: 200,
  roomsPerAddress: 100,
  roomsPerProcess: 5000,
  watchersPerRoom: 50,
  /** Long enough to leave for a chat app, send the link, and come back. */
  emptyRoomMs: 5 * 60_000,
} as const;

export interface Rate {
  readonly points: number;
  /** Seconds. */
  readonly duration: number;
}

/** Counts events in fixed windows. It is synchronous and takes its time as an argument, as a room needs. */
export class RateLimit {
  private readonly rate: Rate;
  private used = 0;
  private resetsAt = Number.NEGATIVE_INFINITY;

  constructor(rate: Rate) {
    this.rate = rate;
  }

  take(now: number): boolean {
    if (now >= this.resetsAt) [this.used, this.resetsAt] = [0, now + this.rate.duration * 1000];
    return ++this.used <= this.rate.points;
  }
}

/** Counts what each address holds at once. */
export class CountLimit {
  private readonly most: number;
  private readonly counts = new Map<string, number>();

  constructor(most: number) {
    this.most = most;
  }

  /** Returns the way to give it back, or `null` at the limit. */
  take(address: string): (() => void) | null {
    const held = this.counts.get(address) ?? 0;
    if (held >= this.most) return null;
    this.counts.set(address, held + 1);
    return () => {
      const left = (this.counts.get(address) ?? 1) - 1;
      if (left > 0) this.counts.set(address, left);
      else this.counts.delete(address);
    };
  }
}
