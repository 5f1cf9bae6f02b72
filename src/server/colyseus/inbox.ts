import { EventEmitter } from 'node:events';

/** In case the journal does not come for them, as while the database hangs. */
const LONGEST_WAIT_MS = 40;

/**
 * Keeps what sockets receive until the journal's next batch, which a move would wait for anyway.
 * Handled in one run, with the code warm in the processor's caches, a move costs much less.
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
