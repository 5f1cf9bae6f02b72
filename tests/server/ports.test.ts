import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { localNetworkAddresses } from '../../src/cli/greeting.ts';
import { findPort, tryPort } from '../../src/cli/ports.ts';
import { startCommand } from '../support/command.ts';

const HOST = '127.0.0.1';

/** Another program on a port whose next one is free, so that the search meets nothing but this test's own. */
async function otherProgram(answer) {
  for (;;) {
    const other = createServer(answer).listen(0, HOST);
    await once(other, 'listening');
    onTestFinished(() => other.close().closeAllConnections());
    const { port } = other.address();
    if (
      await tryPort(port + 1, HOST).then(
        () => true,
        () => false,
      )
    )
      return port;
  }
}

test.each([
  ['answers with a page of its own', (_, response) => response.end('<title>Another program</title>')],
  ['never answers', () => {}],
])('a port is passed over where another program %s', async (_, answer) => {
  const port = await otherProgram(answer);
  expect(await findPort(port, HOST)).toEqual({ port: port + 1, isRunning: false });
});

test('a second start finds the game that is already running', async () => {
  const server = await startCommand();
  onTestFinished(server.stop);
  const port = Number(new URL(server.url).port);
  expect(await findPort(port, HOST)).toEqual({ port, isRunning: true });
});

test('the address of a real network comes before those of virtual machines and tunnels', () => {
  const at = (address, more) => [
    { address, family: 'IPv4', internal: false, mac: '3c:22:fb:00:00:01', ...more },
  ];
  const adapters = {
    lo: at('127.0.0.1', { internal: true }),
    'VMware Network Adapter VMnet8': at('192.168.80.1'),
    '以太网 2': at('192.168.56.1', { mac: '0a:00:27:00:00:0b' }),
    'vEthernet (WSL)': at('172.20.0.1'),
    以太网: at('169.254.3.4'),
    WLAN: at('10.1.2.3'),
  };
  expect(localNetworkAddresses(adapters)).toEqual(['10.1.2.3', '192.168.80.1', '192.168.56.1', '172.20.0.1']);
});
