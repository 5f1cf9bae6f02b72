import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

function localNetworkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** The start-up lines: where to play, and how a phone gets in. */
export function greeting({ address, port }: AddressInfo): string {
  const everywhere = address === '0.0.0.0' || address === '::';
  const lines = [`连连看 is at ${urlOf(everywhere ? '127.0.0.1' : address, port)}`];
  if (everywhere) {
    lines.push(
      ...localNetworkAddresses().map((other) => `On a phone on this network, open ${urlOf(other, port)}`),
    );
  } else if (/^(127\.|::1$)/.test(address)) {
    lines.push(
      'Only this computer can open it. To let a phone in, add --host 0.0.0.0 (npm start -- --host 0.0.0.0).',
    );
  }
  return lines.join('\n');
}
