import { once } from 'node:events';
import { createServer } from 'node:net';
import { urlToOpen } from './greeting.ts';

const PORTS_TO_TRY = 10;

/** Fails as the server would, if it cannot listen there. */
export async function tryPort(port: number, host: string): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await once(probe.listen(port, host), 'listening');
  await once(probe.close(), 'close');
}

async function servesTheGame(url: string): Promise<boolean> {
  return fetch(url, { signal: AbortSignal.timeout(1500), redirect: 'error' })
    .then(async (response) => (await response.text()).includes('name="lianliankan-host" content="server"'))
    .catch(() => false);
}

/**
 * Finds a port for someone who cannot choose one: the first from `first` on that is free, or where the game is
 * running already. The order is fixed because a browser keeps a separate set of saves for each port.
 */
export async function findPort(first: number, host: string): Promise<{ port: number; isRunning: boolean }> {
  for (let port = first; port < first + PORTS_TO_TRY; port++) {
    const isFree = await tryPort(port, host).then(
      () => true,
      () => false,
    );
    if (isFree) return { port, isRunning: false };
    if (await servesTheGame(urlToOpen({ address: host, port }))) return { port, isRunning: true };
  }
  // No port is free. The server will fail to start on the first one, and its error will say why.
  return { port: first, isRunning: false };
}
