import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../ids.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';
import type { RatedPlayers } from './matches.ts';
import { type RoomChange, storeChanges } from './room-changes.ts';
import { LEASE_MS } from './rooms.ts';
import type { Database } from './tables.ts';

/** The least time from one write to the next. Under load, all that arrives meanwhile shares a transaction. */
const BATCH_MS = 20;
const HEARTBEAT_MS = 1000;
const RETRY_MS = 250;
/** Writes that have failed or hung for this long mean that the database is down. */
const DOWN_AFTER_MS = 1000;

interface Entry {
  readonly change: RoomChange | null;
  readonly onStored: (rated: RatedPlayers) => void;
  readonly since: number;
}

class LeaseLost extends Error {}

/**
 * Stores every room's changes, in order and in batches, and tries until it succeeds. Each batch also
 * renews this process's lease, and is refused if another process has taken that away.
 */
export class Journal extends EventEmitter<{ health: [down: boolean]; deposed: []; flushed: [] }> {
  /** The name under which this process owns rooms. It changes if the process is deposed. */
  owner = newId();
  down = false;
  private readonly db: Database;
  private queue: Entry[] = [];
  private registered = false;
  private steadyFrom = 0;
  private stopping = false;
  private wake: (() => void) | null = null;
  private running: Promise<void> = Promise.resolve();

  constructor(db: Database) {
    super();
    this.setMaxListeners(0);
    this.db = db;
  }

  /** Just after an outage every lease looks lapsed, so none is held against its owner. */
  get leasesAreFair(): boolean {
    return Date.now() >= this.steadyFrom;
  }

  async start(): Promise<void> {
    await this.flush();
    this.running = this.run();
  }

  /** `onStored` is called in the order of writing, also for no change, and never if the process is deposed first. */
  write(change: RoomChange | null, onStored: Entry['onStored']): void {
    this.queue.push({ change, onStored, since: performance.now() });
    this.wake?.();
  }

  /** Resolves when all that was written before has been stored, or dropped with the lease. */
  drained(): Promise<void> {
    return new Promise((resolve) => {
      this.once('flushed', () => (this.queue.length > 0 ? this.once('flushed', resolve) : resolve()));
      this.write(null, () => {});
    });
  }

  /** Stores what is left and gives up the lease, so that the rooms can be taken up at once. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.wake?.();
    await this.running;
    await this.db.deleteFrom('processes').where('id', '=', this.owner).execute();
  }

  private async run(): Promise<void> {
    while (!this.stopping || this.queue.length > 0) {
      if (this.queue.length === 0) await this.idle();
      const pause = sleep(BATCH_MS);
      await this.flush();
      await pause;
    }
  }

  private idle(): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(heartbeat);
        this.wake = null;
        resolve();
      };
      const heartbeat = setTimeout(wake, HEARTBEAT_MS);
      this.wake = wake;
    });
  }

  private async flush(): Promise<void> {
    const entries = this.queue;
    this.queue = [];
    const alarm = setTimeout(() => this.setDown(true), DOWN_AFTER_MS);
    let ratings: Map<string, RatedPlayers> | LeaseLost | undefined;
    while (!ratings) {
      ratings = await this.store(entries.flatMap(({ change }) => change ?? [])).catch((err) => {
        if (err instanceof LeaseLost) return err;
        if (!this.down) log.error({ err }, 'a write failed, and will be tried again');
        return sleep(RETRY_MS, undefined);
      });
    }
    clearTimeout(alarm);
    this.registered = ratings instanceof Map;
    if (ratings instanceof Map) this.confirm(entries, ratings);
    else this.stepDown();
    this.setDown(false);
    this.emit('flushed');
  }

  private store(changes: readonly RoomChange[]): Promise<Map<string, RatedPlayers>> {
    return this.db.transaction().execute(async (tx) => {
      const ratings = await storeChanges(tx, changes, Date.now());
      const lease = { id: this.owner, seen_at: Date.now() };
      if (!this.registered)
        await tx
          .insertInto('processes')
          .values(lease)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      const renewal = tx.updateTable('processes').set({ seen_at: lease.seen_at }).where('id', '=', lease.id);
      if (!(await renewal.executeTakeFirstOrThrow()).numUpdatedRows) throw new LeaseLost();
      return ratings;
    });
  }

  private confirm(entries: readonly Entry[], ratings: Map<string, RatedPlayers>): void {
    for (const { change, onStored, since } of entries) {
      onStored(ratings.get(change?.result?.id ?? '') ?? {});
      if (!change?.moves) continue;
      metrics.moves.inc(change.moves.actions.length);
      metrics.acknowledgement.observe((performance.now() - since) / 1000);
    }
  }

  private stepDown(): void {
    log.warn('another process took this one for dead, and has its rooms');
    this.owner = newId();
    this.emit('deposed');
    this.queue = [];
    // The next write registers the new name.
    void this.drained();
  }

  private setDown(down: boolean): void {
    if (down === this.down) return;
    this.down = down;
    this.steadyFrom = down ? Number.POSITIVE_INFINITY : Date.now() + LEASE_MS;
    log[down ? 'error' : 'info'](down ? 'the database is down: matches are held' : 'the database is back');
    this.emit('health', down);
  }
}
