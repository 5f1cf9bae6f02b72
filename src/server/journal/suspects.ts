import { log } from '../log.ts';
import { type BatchWriter, type Entry, HOLD_AFTER_MS } from './batch-writer.ts';

const RETRY_MS = 1000;

interface Suspect {
  readonly entries: Entry[];
  retryAt: number;
  held: boolean;
}

interface Listeners {
  /** A room has been stored after all. `later` are its writes that came meanwhile, for the next batch. */
  onCleared(later: readonly Entry[]): void;
  onHeldOrReleased(code: string): void;
}

/** The rooms that may have made a batch fail. Each is written by itself, so that it holds up no other room. */
export class Suspects {
  private readonly rooms = new Map<string, Suspect>();
  private readonly writer: BatchWriter;
  private readonly listeners: Listeners;

  constructor(writer: BatchWriter, listeners: Listeners) {
    this.writer = writer;
    this.listeners = listeners;
  }

  get count(): number {
    return this.rooms.size;
  }

  get heldCount(): number {
    return [...this.rooms.values()].filter(({ held }) => held).length;
  }

  has(code: string): boolean {
    return this.rooms.has(code);
  }

  isHeld(code: string): boolean {
    return this.rooms.get(code)?.held === true;
  }

  add(code: string): void {
    this.rooms.set(code, { entries: [], retryAt: 0, held: false });
  }

  /** Keeps the entry if its room is a suspect, and says whether it is. */
  take(entry: Entry): boolean {
    return this.rooms.get(entry.code)?.entries.push(entry) !== undefined;
  }

  clear(): void {
    this.rooms.clear();
  }

  /** Stops at the first failure, which may have cost a wait for a lock. That room is tried last next time. */
  async retry(): Promise<void> {
    for (const [code, room] of this.rooms) {
      if (performance.now() < room.retryAt) continue;
      // The writes of a held room may never succeed. Nobody has been told of them, so a closing need not wait.
      const closing = room.held ? room.entries.findIndex(({ change }) => change?.closed) : -1;
      if (closing > 0) room.entries.splice(0, closing);
      const entries = room.entries.slice();
      const err = await this.writer.write(entries);
      if (!this.rooms.delete(code)) return;
      if (err) {
        this.keepFailing(code, room, err);
        return;
      }
      this.listeners.onCleared(room.entries.slice(entries.length));
      if (room.held) this.listeners.onHeldOrReleased(code);
    }
  }

  private keepFailing(code: string, room: Suspect, err: unknown): void {
    this.rooms.set(code, room);
    room.retryAt = performance.now() + RETRY_MS;
    if (room.held || performance.now() < room.entries[0].since + HOLD_AFTER_MS) return;
    room.held = true;
    log.error({ err, room: code }, 'a room cannot be stored, and is held until it can');
    this.listeners.onHeldOrReleased(code);
  }
}
