import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startCommand } from '../support/command.ts';
import { API_HEADERS } from '../support/guests.ts';
import { startCaddy } from '../support/services.ts';

const [, UNDER_A_PATH] = readFileSync('docs/hosting.md', 'utf8').match(/```caddyfile\n([^`]+)/);

test.for([
  ['/', undefined],
  ['/game/', UNDER_A_PATH],
])(
  'behind Caddy at %s, the page, the API and a socket work over HTTPS',
  async ([path, routes], { onTestFinished }) => {
    const [, flags] = readFileSync('docs/lianliankan.service', 'utf8').match(
      /^ExecStart=.* --data \S+ (.*)$/m,
    );
    const server = await startCommand(flags.split(' '));
    onTestFinished(server.stop);
    const { url: root, ca, stop } = await startCaddy(new URL(server.url).port, routes);
    onTestFinished(stop);
    const { href: url, origin } = new URL(path, root);
    const ask = async (page, options = {}, body = '') =>
      text((await once(request(url + page, { ca, ...options }).end(body), 'response'))[0]);
    const call = async (route, body, token = '') => {
      const headers = { ...API_HEADERS, origin, authorization: `Bearer ${token}` };
      return JSON.parse(await ask(`api/${route}`, { method: 'POST', headers }, JSON.stringify(body)));
    };

    expect(await ask('')).toContain(`"og:image" content="${url}icon-512.png"`);
    const { token } = await call('sign-up', { language: 'en' });
    const { code } = await call('create-room', { kind: 'private' }, token);
    const { address, roomId, sessionId } = await call('join', { code, watch: false }, token);
    const socket = new WebSocket(`${url}${address.slice(1)}/room/${roomId}?sessionId=${sessionId}`, {
      ca,
      origin,
    });
    const [[joined]] = await once(socket, 'message');
    socket.terminate();
    expect(joined).toBe(10);
  },
);
