import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../ids.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';
import type { RatedPlayers } from '../store/matches.ts';
import type { Batch, RoomChange } from '../store/room-changes.ts';
import { LEASE_MS } from '../store/tables.ts';

export const HEARTBEAT_MS = 1000;
/** Once writes have failed or hung for this long, their matches are held. */
export const HOLD_AFTER_MS = 1000;
const RETRY_MS = 250;

/** One write that a room is waiting for. */
export interface Entry {
  readonly code: string;
  readonly change: RoomChange | null;
  readonly onStored: (rated: RatedPlayers) => void;
  readonly since: number;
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
    const { code, moves, room, clock, result, closed } = change;
    if (moves) rows.push([code, moves.round, moves.from, moves.actions]);
    if (room || clock || result || closed) changes.push({ code, room, clock, result, closed });
  }
  return { moves: JSON.stringify(rows), changes };
}

/**
 * Writes one batch at a time, and waits out a database that is down. Each batch also renews this process's
 * lease, and is refused if another process has taken the lease away. The writer then emits `deposed`.
 */
export class BatchWriter extends EventEmitter<{ 'down-or-back': []; deposed: [] }> {
  /** The name under which this process owns rooms. It changes if the process is deposed. */
  owner = newId();
  hasLease = false;
  /** True while the database takes no write at all. */
  failing = false;
  private readonly store: JournalStore;
  private renewedAt = 0;
  private steadyFrom = 0;

  constructor(store: JournalStore) {
    super();
    this.store = store;
  }

  get leaseIsDue(): boolean {
    return !this.hasLease || performance.now() >= this.renewedAt + HEARTBEAT_MS;
  }

  /** Just after an outage every lease looks as if it had run out, so for a while no process is taken for dead. */
  get leasesAreFair(): boolean {
    return performance.now() >= this.steadyFrom;
  }

  /** Gives an error only if these entries fail while an empty batch succeeds, which shows that they are the cause. */
  async write(entries: readonly Entry[]): Promise<unknown> {
    const alarm = setTimeout(() => this.setFailing(true), HOLD_AFTER_MS);
    let { stored, err } = await this.attempt(entries);
    for (let tries = 0; err && (await this.attempt([])).err; tries++) {
      if (tries === 0) log.error({ err }, 'a write failed, and will be tried again');
      await sleep(RETRY_MS);
      ({ stored, err } = await this.attempt(entries));
    }
    clearTimeout(alarm);
    if (stored) this.confirm(entries, stored);
    else if (!err) this.stepDown();
    this.setFailing(false);
    return err;
  }

  dropLease(): Promise<void> {
    return this.store.dropLease(this.owner);
  }

  private attempt(entries: readonly Entry[]): Promise<{ stored?: Stored; err?: unknown }> {
    return this.store.storeBatch(this.owner, !this.hasLease, batchOf(entries)).then(
      (stored) => ({ stored }),
      (err) => ({ err }),
    );
  }

  private confirm(entries: readonly Entry[], ratings: NonNullable<Stored>): void {
    this.hasLease = true;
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
    this.hasLease = false;
    this.emit('deposed');
  }

  private setFailing(failing: boolean): void {
    if (failing === this.failing) return;
    this.failing = failing;
    this.steadyFrom = failing ? Number.POSITIVE_INFINITY : performance.now() + LEASE_MS;
    if (failing) log.error('the database is down: matches are held');
    else log.info('the database is back');
    this.emit('down-or-back');
  }
}
