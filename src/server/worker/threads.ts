import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { ApiError } from '../../protocol/api.ts';
import { LIMITS } from '../limits.ts';
import { isDamage } from '../store/damage.ts';
import type { Store } from './operations.ts';
import type { ThreadSettings } from './thread.ts';

/** Two threads, so that no request or chore is ever ahead of a move in a queue. */
export class StoreThreads {
  /** For the journal alone. */
  readonly moves: Store;
  readonly queries: Store;
  /** Whether any operation has met a damaged page. That does not mend by itself. */
  damaged = false;

  constructor(program: URL, settings: Omit<ThreadSettings, 'lockWaitMs' | 'precedence'>) {
    const flag = new Int32Array(new SharedArrayBuffer(4));
    // Every room waits with the journal. For one locked row that is not worth it; SQLite's lock is for them all.
    const lockWaitMs = settings.database ? 50 : 500;
    this.moves = this.start(program, { ...settings, lockWaitMs, precedence: { flag, isMine: true } });
    this.queries = this.start(program, {
      ...settings,
      lockWaitMs: 1000,
      precedence: { flag, isMine: false },
    });
  }

  async close(): Promise<void> {
    await this.moves.close();
    await this.queries.close();
  }

  private start(program: URL, workerData: ThreadSettings): Store {
    const worker = new Worker(program, { workerData });
    let waiting = 0;
    return createBirpc<Store>(
      {},
      {
        post: (message) => worker.postMessage(message),
        on: (receive) => worker.on('message', receive),
        timeout: -1,
        onRequest: async (request, send) => {
          if (waiting >= LIMITS.waitingQueries) throw new ApiError('unavailable');
          waiting++;
          try {
            await send(request);
          } catch (thrown) {
            const error = thrown as ApiError;
            this.damaged ||= isDamage(error);
            throw error.name === 'ApiError' ? new ApiError(error.code) : error;
          } finally {
            waiting--;
          }
        },
      },
    );
  }
}
