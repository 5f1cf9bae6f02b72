// The program of a worker thread: one connection to the database, and the operations on it.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { log } from '../log.ts';
import { type Connection, connect } from '../store/database.ts';
import { type OperationSettings, operationsOn } from './operations.ts';

export interface ThreadSettings extends OperationSettings, Connection {
  readonly logLevel: string;
}

const settings: ThreadSettings = workerData;
const port = parentPort as MessagePort;
log.level = settings.logLevel;

createBirpc(operationsOn(await connect(settings), settings), {
  // An error is copied field by field, because `postMessage` would drop its code.
  post: ({ e, ...reply }) =>
    port.postMessage({
      ...reply,
      e: e && { name: e.name, code: e.code, message: e.message, stack: e.stack },
    }),
  on: (receive) => port.on('message', receive),
});
