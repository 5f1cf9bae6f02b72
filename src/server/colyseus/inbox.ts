import { EventEmitter } from 'node:events';

/** Messages are handled after this long even if the journal has not asked for them, as when the database hangs. */
const LONGEST_WAIT_MS = 40;

/**
 * Holds incoming messages until the journal's next batch, which a move would have to wait for anyway. Handling many in
 * one run costs much less, because the code stays in the processor's caches.
 */
class Inbox extends EventEmitter<{ filling: [] }> {
  private readonly waiting: (() => void)[] = [];
  private timer?: NodeJS.Timeout;

  add(handle: () => void): void {
    if (this.waiting.push(handle) > 1) return;
    this.timer = setTimeout(() => this.drain(), LONGEST_WAIT_MS);
    this.emit('filling');
  }

  drain(): void {
    clearTimeout(this.timer);
    for (const handle of this.waiting.splice(0)) handle();
  }
}

export const inbox = new Inbox();
