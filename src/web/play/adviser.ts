import { moveAt } from '../../engine/board.ts';
import type { Board } from '../../engine/types.ts';
import { type Advice, advise } from '../../game/advice.ts';
import { type Play, takeablePairs } from '../../game/play.ts';
import { settings } from '../storage/settings.ts';

/** A board of so few tiles is solved faster than a worker can be fetched. */
const FEW_TILES = 20;

/** A new player's first board does not wait for the worker's file. Until it comes, a hint is found when asked for. */
function needsWorker({ tilesLeft, pairs }: Play): boolean {
  return tilesLeft > FEW_TILES && (pairs > 0 || settings.peek().hasTakenPair);
}

/** Works out each board's hint in a worker as soon as the board appears, so that asking is instant. */
export class Adviser {
  /** The worker is `undefined` until a board needs it, and `null` once it has failed or been stopped. */
  private worker?: Worker | null;
  private latest: Play | null = null;
  /** The board that the worker is on. It gets one at a time, and skips those that have passed meanwhile. */
  private solving: Board | null = null;
  private ready: Advice | null = null;
  private waiting: ((advice: Advice) => void) | null = null;

  follow(play: Play): void {
    if (play.board === this.latest?.board) return;
    this.latest = play.status === 'open' ? play : null;
    this.ready = null;
    this.waiting = null;
    // Where no link is needed, the order of the pairs cannot matter, so there is nothing to solve.
    if (this.latest && play.rules.needsNoLink)
      this.ready = { move: moveAt(play.board, ...takeablePairs(play)[0]), doomed: false };
    else if (this.worker === undefined && needsWorker(play)) this.startWorker();
    this.work();
  }

  /** Calls `answer` with advice for the latest board. If that board changes first, it is never called. */
  ask(answer: (advice: Advice) => void): void {
    this.waiting = answer;
    this.work();
  }

  /** The advice for the board followed last, if it is worked out yet. */
  known(): Advice | null {
    if (this.latest && !this.worker) this.ready ??= advise(this.latest.board, this.latest.gravity);
    return this.ready;
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = null;
    this.latest = null;
  }

  private startWorker(): void {
    this.worker = new Worker(new URL('./advice-worker.ts', import.meta.url), { type: 'module' });
    this.worker.addEventListener('message', ({ data }: MessageEvent<Advice>) => {
      if (this.solving === this.latest?.board) this.ready = data;
      this.solving = null;
      this.work();
    });
    // The worker's file cannot be fetched without the network. Hints are then worked out on this thread, and only
    // when they are asked for.
    this.worker.addEventListener('error', () => {
      this.worker = null;
      this.work();
    });
  }

  private work(): void {
    const { latest, waiting } = this;
    if (!latest) return;
    const { board, gravity } = latest;
    if (waiting) this.known();
    if (this.ready) {
      this.waiting = null;
      waiting?.(this.ready);
    } else if (this.worker && !this.solving) {
      this.solving = board;
      this.worker.postMessage({ board, gravity });
    }
  }
}
