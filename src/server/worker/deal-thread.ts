// The program of the thread that deals decks.
import { type MessagePort, parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { dealDeckMatch } from '../../game/match/deal.ts';
import type { DeckToDeal } from '../rooms/environment.ts';

const port = parentPort as MessagePort;

createBirpc(
  { deal: ({ options, deck, seed }: DeckToDeal) => dealDeckMatch(options, deck, [], seed) },
  { post: (message) => port.postMessage(message), on: (receive) => port.on('message', receive) },
);
