import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback relay to `url` that counts what comes back, and can swallow everything (`dead`) or what goes out (`deaf`). */
export async function openLine(url) {
  const line = { url: '', bytes: 0, dead: false, deaf: false, close: () => relay.close() };
  const relay = createServer((near) => {
    const far = connect(new URL(url).port, '127.0.0.1');
    far.on('data', (chunk) => {
      line.bytes += chunk.length;
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (chunk) => line.dead || (line.deaf && from === near) || to.write(chunk));
      from.on('error', () => {}).on('close', () => to.end());
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  line.url = `http://127.0.0.1:${relay.address().port}/`;
  return line;
}
