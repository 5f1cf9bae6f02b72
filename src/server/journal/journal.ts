import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomChange } from '../store/room-changes.ts';
import { BatchWriter, type Entry, HEARTBEAT_MS, type JournalStore } from './batch-writer.ts';
import { Suspects } from './suspects.ts';

/** Writes are at least this far apart. Under load, all the changes that arrive in between share one transaction. */
const BATCH_MS = 20;

interface JournalEvents {
  /** `isHolding` has changed for one room, or with `null` for all. */
  holding: [code: string | null];
  /** Another process has taken this one's rooms. */
  deposed: [];
  /** A batch is about to be written. What a listener writes now goes into it. */
  gathering: [];
}

/** Gathers the changes of all rooms into batches, and keeps each room's changes in order until they are stored. */
export class Journal extends EventEmitter<JournalEvents> {
  private readonly writer: BatchWriter;
  private readonly suspects: Suspects;
  private queue: Entry[] = [];
  private writing: Entry[] = [];
  private expecting = false;
  private stopping = false;
  private wake: (() => void) | null = null;
  private running: Promise<void> = Promise.resolve();

  constructor(store: JournalStore) {
    super();
    this.writer = new BatchWriter(store)
      .on('down-or-back', () => this.emit('holding', null))
      .on('deposed', () => {
        this.emit('deposed');
        this.queue = [];
        this.suspects.clear();
      });
    this.suspects = new Suspects(this.writer, {
      onCleared: (later) => this.queue.push(...later),
      onHeldOrReleased: (code) => this.emit('holding', code),
    });
  }

  /** The name under which this process owns rooms. */
  get owner(): string {
    return this.writer.owner;
  }

  /** True when no room can be stored. */
  get down(): boolean {
    return this.writer.failing || !this.writer.hasLease;
  }

  get roomsHeld(): number {
    return this.suspects.heldCount;
  }

  get leasesAreFair(): boolean {
    return this.writer.leasesAreFair;
  }

  /** Whether this room's changes cannot be stored now, so that its match must wait. */
  isHolding(code: string): boolean {
    return this.writer.failing || this.suspects.isHeld(code);
  }

  hasUnstored(code: string): boolean {
    return this.suspects.has(code) || [...this.writing, ...this.queue].some((entry) => entry.code === code);
  }

  async start(): Promise<void> {
    while (!this.writer.hasLease) await this.flush();
    this.running = this.run();
  }

  /**
   * A room's `onStored` callbacks are called in the order of its writes, also for a write with no change.
   * They are never called if the process is deposed first.
   */
  write(code: string, change: RoomChange | null, onStored: Entry['onStored']): void {
    const entry = { code, change, onStored, since: performance.now() };
    if (!this.suspects.take(entry)) this.queue.push(entry);
    this.wake?.();
  }

  /** Starts the next batch as soon as it is allowed, even if nothing has been written yet. */
  expectWrites(): void {
    this.expecting = true;
    this.wake?.();
  }

  /** Stores what is left and gives up the lease, so that another process can take the rooms at once. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.wake?.();
    await this.running;
    await this.writer.dropLease();
  }

  private async run(): Promise<void> {
    while (!this.stopping || this.queue.length > 0) {
      if (!this.expecting && this.queue.length === 0 && this.suspects.count === 0 && this.writer.hasLease)
        await this.idle();
      this.expecting = false;
      const pause = sleep(BATCH_MS);
      this.emit('gathering');
      if (this.queue.length > 0 || this.writer.leaseIsDue) await this.flush();
      await this.suspects.retry();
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

  /**
   * If the batch fails, the rooms that changed their lobby or closed are taken out of it, since those writes
   * touch more tables than moves do. If it fails again, all of its rooms are.
   */
  private async flush(): Promise<void> {
    this.writing = this.queue.splice(0);
    for (const isSuspect of [({ change }: Entry) => change?.room || change?.closed, () => true]) {
      if (!(await this.writer.write(this.writing))) break;
      for (const { code } of this.writing.filter(isSuspect)) this.suspects.add(code);
      this.writing = this.writing.filter((entry) => !this.suspects.take(entry));
      this.queue = this.queue.filter((entry) => !this.suspects.take(entry));
    }
    this.writing = [];
  }
}
