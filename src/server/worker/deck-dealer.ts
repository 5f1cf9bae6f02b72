import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { MatchRecord } from '../../game/match/actions.ts';
import type { DeckToDeal } from '../rooms/environment.ts';

interface DealThread {
  deal(request: DeckToDeal): MatchRecord;
}

/** Has decks dealt in a thread. The smallest waiting deck goes next, so that huge ones hold up no ordinary class. */
export class DeckDealer {
  private readonly deal: (request: DeckToDeal) => Promise<MatchRecord>;
  private readonly waiting: { readonly cards: number; readonly run: () => Promise<void> }[] = [];
  private working = false;

  constructor(program: URL) {
    const worker = new Worker(program);
    this.deal = createBirpc<DealThread>(
      {},
      {
        post: (message) => worker.postMessage(message),
        on: (receive) => worker.on('message', receive),
        timeout: -1,
      },
    ).deal;
  }

  ask(request: DeckToDeal): Promise<MatchRecord> {
    return new Promise((resolve, reject) => {
      this.waiting.push({
        cards: request.deck.cards.length,
        run: () => this.deal(request).then(resolve, reject),
      });
      if (!this.working) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.working = true;
    while (this.waiting.length > 0)
      await this.waiting
        .sort((one, other) => one.cards - other.cards)
        .shift()
        ?.run();
    this.working = false;
  }
}
