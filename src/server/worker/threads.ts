import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { ApiError } from '../../protocol/api.ts';
import { LIMITS } from '../limits.ts';
import { isDamage } from '../store/damage.ts';
import type { Store } from './operations.ts';
import type { ThreadSettings } from './thread.ts';

/**
 * The database has one thread for moves and one for all else, so that a move never waits behind a request or a chore.
 */
export class StoreThreads {
  /** Only the journal uses this thread. */
  readonly moves: Store;
  readonly queries: Store;
  /** This is set once any operation meets a damaged page. It is never cleared, since damage does not mend by itself. */
  damaged = false;

  constructor(program: URL, settings: Omit<ThreadSettings, 'lockWaitMs' | 'precedence'>) {
    const flag = new Int32Array(new SharedArrayBuffer(4));
    // While the journal waits for a lock, every room waits. PostgreSQL locks single rows, so it soon gives up on that
    // one room. SQLite locks the whole file, so giving up early would help nobody.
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
