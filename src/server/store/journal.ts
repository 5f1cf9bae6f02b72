import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchAction } from '../../game/versus/actions.ts';
import type { ListedRoom } from '../../protocol/api.ts';
import { newId } from '../ids.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';
import { inChunks } from './database.ts';
import { type MatchResult, type RatedPlayers, storeResult } from './matches.ts';
import type { RoomState } from './rooms.ts';
import type { Database, Tables } from './tables.ts';

/** The least time from one write to the next. Under load, all that arrives meanwhile shares a transaction. */
const BATCH_MS = 15;
const HEARTBEAT_MS = 1000;
const RETRY_MS = 250;
/** Writes that have failed or hung for this long mean that the database is down. */
const DOWN_AFTER_MS = 1000;

export interface RoomChange {
  readonly code: string;
  readonly room?: { readonly state: RoomState; readonly listing: ListedRoom | null };
  readonly moves?: {
    readonly round: number;
    readonly from: number;
    readonly actions: readonly MatchAction[];
  };
  readonly result?: MatchResult;
  readonly closed?: true;
}

interface Entry {
  readonly change: RoomChange;
  readonly onStored: (rated: RatedPlayers) => void;
  readonly since: number;
  rated: RatedPlayers;
}

async function storeEntries(tx: Database, entries: readonly Entry[], now: number): Promise<void> {
  const rows: Tables['moves'][] = [];
  const rooms = new Map<string, NonNullable<RoomChange['room']>>();
  const closed: string[] = [];
  for (const entry of entries) {
    const { code, room, moves, result } = entry.change;
    if (moves)
      rows.push({ code, round: moves.round, position: moves.from, actions: JSON.stringify(moves.actions) });
    if (room) rooms.set(code, room);
    if (result) entry.rated = { ...entry.rated, ...(await storeResult(tx, result, now)) };
    if (entry.change.closed) closed.push(code);
  }
  for (const chunk of inChunks(rows)) {
    await tx
      .insertInto('moves')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  for (const [code, { state, listing }] of rooms) {
    const values = { state: JSON.stringify(state), listing: listing && JSON.stringify(listing) };
    await tx.updateTable('rooms').set(values).where('code', '=', code).execute();
    await tx
      .deleteFrom('moves')
      .where('code', '=', code)
      .where('round', '<', state.match?.round ?? 0)
      .execute();
  }
  for (const codes of inChunks(closed)) {
    await tx.deleteFrom('rooms').where('code', 'in', codes).execute();
    await tx.deleteFrom('moves').where('code', 'in', codes).execute();
  }
}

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
  private stopping = false;
  private wake: (() => void) | null = null;
  private running: Promise<void> = Promise.resolve();

  constructor(db: Database) {
    super();
    this.setMaxListeners(0);
    this.db = db;
  }

  async start(): Promise<void> {
    await this.flush();
    this.running = this.run();
  }

  /** `onStored` is called in the order of writing, and never if the process is deposed first. */
  write(change: RoomChange, onStored: Entry['onStored']): void {
    this.queue.push({ change, onStored, since: performance.now(), rated: {} });
    this.wake?.();
  }

  /** Resolves when all that was written before has been stored, or dropped with the lease. */
  drained(): Promise<void> {
    return new Promise((resolve) => {
      this.once('flushed', () => (this.queue.length > 0 ? this.once('flushed', resolve) : resolve()));
      this.write({ code: '' }, () => {});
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
    let leased: boolean | undefined;
    while (leased === undefined) {
      leased = await this.store(entries).catch((err) => {
        if (!this.down) log.error({ err }, 'a write failed, and will be tried again');
        return sleep(RETRY_MS, undefined);
      });
    }
    clearTimeout(alarm);
    this.registered = leased;
    if (leased) this.confirm(entries);
    else this.stepDown();
    this.setDown(false);
    this.emit('flushed');
  }

  private store(entries: readonly Entry[]): Promise<boolean> {
    return this.db.transaction().execute(async (tx) => {
      const lease = { id: this.owner, seen_at: Date.now() };
      if (!this.registered)
        await tx
          .insertInto('processes')
          .values(lease)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      const renewal = tx.updateTable('processes').set({ seen_at: lease.seen_at }).where('id', '=', lease.id);
      if (!(await renewal.executeTakeFirstOrThrow()).numUpdatedRows) return false;
      await storeEntries(tx, entries, lease.seen_at);
      return true;
    });
  }

  private confirm(entries: readonly Entry[]): void {
    for (const { change, onStored, since, rated } of entries) {
      onStored(rated);
      if (!change.moves) continue;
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
    log[down ? 'error' : 'info'](down ? 'the database is down: matches are held' : 'the database is back');
    this.emit('health', down);
  }
}
