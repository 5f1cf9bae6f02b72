import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../ids.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';
import type { RatedPlayers } from './matches.ts';
import type { Batch, RoomChange } from './room-changes.ts';
import { LEASE_MS } from './tables.ts';

/** The least time from one write to the next. Under load, all that arrives meanwhile shares a transaction. */
const BATCH_MS = 20;
const HEARTBEAT_MS = 1000;
const RETRY_MS = 250;
const RETRY_ROOM_MS = 1000;
/** Once writes have failed or hung for this long, their matches are held. */
const HOLD_AFTER_MS = 1000;

interface Entry {
  readonly code: string;
  readonly change: RoomChange | null;
  readonly onStored: (rated: RatedPlayers) => void;
  readonly since: number;
}

/** The writes of a room that may have spoilt a batch, and so are tried by themselves. */
interface Apart {
  readonly entries: Entry[];
  retryAt: number;
  held: boolean;
}

/** Rating changes by match id, or `null` if the lease is lost and nothing was stored. */
type Stored = Map<string, RatedPlayers> | null;

export interface JournalStore {
  storeBatch(owner: string, isNewOwner: boolean, batch: Batch): Promise<Stored>;
  dropLease(owner: string): Promise<void>;
}

function batchOf(entries: readonly Entry[]): Batch {
  const rows: unknown[] = [];
  const changes: Batch['changes'][number][] = [];
  for (const { change } of entries) {
    if (!change) continue;
    const { code, moves, room, result, closed } = change;
    if (moves) rows.push([code, moves.round, moves.from, moves.actions]);
    if (room || result || closed) changes.push({ code, room, result, closed });
  }
  return { moves: JSON.stringify(rows), changes };
}

/**
 * Stores each room's changes in order, all rooms' in batches, and tries until it succeeds. Each batch also
 * renews this process's lease, and is refused if another process has taken that away.
 */
export class Journal extends EventEmitter<{ holding: [code: string | null]; deposed: []; gathering: [] }> {
  /** The name under which this process owns rooms. It changes if the process is deposed. */
  owner = newId();
  private readonly store: JournalStore;
  private readonly apart = new Map<string, Apart>();
  private queue: Entry[] = [];
  private writing: Entry[] = [];
  private registered = false;
  private failing = false;
  private renewedAt = 0;
  private steadyFrom = 0;
  private expecting = false;
  private stopping = false;
  private wake: (() => void) | null = null;
  private running: Promise<void> = Promise.resolve();

  constructor(store: JournalStore) {
    super();
    this.store = store;
  }

  /** No room can be stored. */
  get down(): boolean {
    return this.failing || !this.registered;
  }

  get roomsHeld(): number {
    return [...this.apart.values()].filter(({ held }) => held).length;
  }

  /** Just after an outage every lease looks lapsed, so none is held against its owner. */
  get leasesAreFair(): boolean {
    return performance.now() >= this.steadyFrom;
  }

  isHolding(code: string): boolean {
    return this.failing || this.apart.get(code)?.held === true;
  }

  hasUnstored(code: string): boolean {
    return this.apart.has(code) || [...this.writing, ...this.queue].some((entry) => entry.code === code);
  }

  async start(): Promise<void> {
    while (!this.registered) await this.flush();
    this.running = this.run();
  }

  /** `onStored` is called in the room's order of writing, also for no change, and never if the process is deposed first. */
  write(code: string, change: RoomChange | null, onStored: Entry['onStored']): void {
    (this.apart.get(code)?.entries ?? this.queue).push({ code, change, onStored, since: performance.now() });
    this.wake?.();
  }

  /** Brings the next batch as soon as it may come. It begins with `gathering`, the last call for writes. */
  expectWrites(): void {
    this.expecting = true;
    this.wake?.();
  }

  /** Stores what is left and gives up the lease, so that the rooms can be taken up at once. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.wake?.();
    await this.running;
    await this.store.dropLease(this.owner);
  }

  private async run(): Promise<void> {
    while (!this.stopping || this.queue.length > 0) {
      if (!this.expecting && this.queue.length === 0 && this.apart.size === 0 && this.registered)
        await this.idle();
      this.expecting = false;
      const pause = sleep(BATCH_MS);
      this.emit('gathering');
      const leaseIsDue = !this.registered || performance.now() >= this.renewedAt + HEARTBEAT_MS;
      if (this.queue.length > 0 || leaseIsDue) await this.flush();
      await this.flushApart();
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

  /** Results and lobbies touch more tables than moves do, so their rooms are suspected first. */
  private async flush(): Promise<void> {
    this.writing = this.queue.splice(0);
    for (const isSuspect of [({ change }: Entry) => change?.room || change?.closed, () => true]) {
      if (!(await this.tryToStore(this.writing))) break;
      for (const { code } of this.writing.filter(isSuspect))
        this.apart.set(code, { entries: [], retryAt: 0, held: false });
      const staysInBatch = (entry: Entry): boolean => !this.apart.get(entry.code)?.entries.push(entry);
      this.writing = this.writing.filter(staysInBatch);
      this.queue = this.queue.filter(staysInBatch);
    }
    this.writing = [];
  }

  /** Stops at the first failure, which may have cost a wait for a lock. That room goes to the back. */
  private async flushApart(): Promise<void> {
    for (const [code, room] of this.apart) {
      if (performance.now() < room.retryAt) continue;
      const entries = room.entries.slice();
      const err = await this.tryToStore(entries);
      if (!this.apart.delete(code)) return;
      if (!err) {
        this.queue.push(...room.entries.slice(entries.length));
        if (room.held) this.emit('holding', code);
        continue;
      }
      this.apart.set(code, room);
      room.retryAt = performance.now() + RETRY_ROOM_MS;
      if (room.held || performance.now() < entries[0].since + HOLD_AFTER_MS) return;
      room.held = true;
      log.error({ err, room: code }, 'a room cannot be stored, and is held until it can');
      this.emit('holding', code);
      return;
    }
  }

  /** Waits out a database that takes no write at all. Gives an error only if it is these entries that fail. */
  private async tryToStore(entries: readonly Entry[]): Promise<unknown> {
    const attempt = (tried: readonly Entry[]): Promise<{ stored?: Stored; err?: unknown }> =>
      this.store.storeBatch(this.owner, !this.registered, batchOf(tried)).then(
        (stored) => ({ stored }),
        (err) => ({ err }),
      );
    const alarm = setTimeout(() => this.setFailing(true), HOLD_AFTER_MS);
    let { stored, err } = await attempt(entries);
    for (let tries = 0; err && (await attempt([])).err; tries++) {
      if (tries === 0) log.error({ err }, 'a write failed, and will be tried again');
      await sleep(RETRY_MS);
      ({ stored, err } = await attempt(entries));
    }
    clearTimeout(alarm);
    if (stored) this.confirm(entries, stored);
    else if (!err) this.stepDown();
    this.setFailing(false);
    return err;
  }

  private confirm(entries: readonly Entry[], ratings: NonNullable<Stored>): void {
    this.registered = true;
    this.renewedAt = performance.now();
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
    this.registered = false;
    this.emit('deposed');
    this.queue = [];
    this.apart.clear();
  }

  private setFailing(failing: boolean): void {
    if (failing === this.failing) return;
    this.failing = failing;
    this.steadyFrom = failing ? Number.POSITIVE_INFINITY : performance.now() + LEASE_MS;
    if (failing) log.error('the database is down: matches are held');
    else log.info('the database is back');
    this.emit('holding', null);
  }
}
