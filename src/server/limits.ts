/** These are all the server's stated limits. Those for an address leave room for a classroom of 60 that shares one. */
export const LIMITS = {
  bodyBytes: 2 * 1024,
  /** A request that holds a record may be larger, because a worker thread parses it. */
  recordBodyBytes: 64 * 1024,
  frameBytes: 8 * 1024,
  /** This much data may be waiting for a page that has stopped reading, before its socket is closed. */
  backlogBytes: 1024 * 1024,
  framesPerSocket: { points: 150, duration: 5 },
  /** This counts every room message except moves, selections and pings. Messages past the limit are ignored. */
  requestsPerVisit: { points: 30, duration: 5 },
  chatPerVisit: { points: 5, duration: 5 },
  requestsPerAddress: { points: 1500, duration: 10 },
  requestsPerPerson: { points: 100, duration: 10 },
  signUpsPerAddress: { points: 300, duration: 3600 },
  /** A class of 60 and its teacher cannot reach this, since each of them is stopped at their own limit first. */
  wrongCodesPerAddress: { points: 700, duration: 60 },
  wrongCodesPerPerson: { points: 10, duration: 60 },
  reportsPerPerson: { points: 10, duration: 3600 },
  waitingQueries: 2000,
  socketsPerAddress: 200,
  roomsPerPerson: 4,
  roomsPerAddress: 300,
  roomsPerProcess: 5000,
  watchersPerRoom: 50,
} as const;

export interface Rate {
  readonly points: number;
  /** The length of the window, in seconds. */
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

/** Counts what each address or player holds at once. */
export class CountLimit {
  private readonly most: number;
  private readonly counts = new Map<string, number>();

  constructor(most: number) {
    this.most = most;
  }

  isReached(key: string): boolean {
    return (this.counts.get(key) ?? 0) >= this.most;
  }

  /** Counts one more for this key, and gives a function that releases it again. */
  take(key: string): () => void {
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    return () => {
      const left = (this.counts.get(key) ?? 1) - 1;
      if (left > 0) this.counts.set(key, left);
      else this.counts.delete(key);
    };
  }
}
