import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

/** Those of a home network first: the others are more often a container's or a tunnel's. */
function localNetworkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((one, other) => Number(other.startsWith('192.168.')) - Number(one.startsWith('192.168.')));
}

/** The start-up lines: where to play, and how a phone gets in. */
export function greeting({ address, port }: AddressInfo): string {
  const everywhere = address === '0.0.0.0' || address === '::';
  const lines = [`连连看 is at ${urlOf(everywhere ? '127.0.0.1' : address, port)}`];
  if (everywhere) {
    const urls = localNetworkAddresses().map((other) => urlOf(other, port));
    lines.push(...urls.map((url) => `On a phone on this network, open ${url}`));
    lines.push(
      urls.length > 0
        ? renderUnicodeCompact(urls[0], { border: 2 })
        : 'This computer is on no network just now.',
    );
  } else if (/^(127\.|::1$)/.test(address)) {
    lines.push('Only this computer can open it. To let a phone in, use npm run lan, or add --host 0.0.0.0.');
  }
  return lines.join('\n');
}
