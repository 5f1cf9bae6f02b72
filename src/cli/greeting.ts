import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

type Place = Pick<AddressInfo, 'address' | 'port'>;

/** The usual names of adapters that belong to a container, a virtual machine or a tunnel. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt|tailscale)|virtual|vmware|vpn/i;
/** Windows calls VirtualBox's adapter "Ethernet 2", so it is known by the start of its hardware address. */
const VIRTUALBOX_MAC = '0a:00:27';

const isEverywhere = (address: string): boolean => address === '0.0.0.0' || address === '::';

function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

/** This computer's addresses, with the one that a phone is most likely to reach first. */
export function localNetworkAddresses(
  adapters: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        // An adapter gives itself a 169.254 address when it has found no network.
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address, mac }) => ({
          address,
          isVirtual: Number(VIRTUAL_ADAPTER.test(name) || mac.startsWith(VIRTUALBOX_MAC)),
          isHome: Number(address.startsWith('192.168.')),
        })),
    )
    .sort((one, other) => one.isVirtual - other.isVirtual || other.isHome - one.isHome)
    .map(({ address }) => address);
}

/** The page builds its invitations from its own address, so it should be opened at one that others can reach. */
export function urlToOpen({ address, port }: Place): string {
  return urlOf(isEverywhere(address) ? (localNetworkAddresses()[0] ?? '127.0.0.1') : address, port);
}

/** Gives the lines that are printed at start-up, which say where to play and how a phone gets in. */
export function greeting({ address, port }: Place): string {
  const lines = [`连连看 is at ${urlOf(isEverywhere(address) ? '127.0.0.1' : address, port)}`];
  if (isEverywhere(address)) {
    const urls = localNetworkAddresses().map((other) => urlOf(other, port));
    lines.push(...urls.map((url) => `On a phone on this network, open ${url}`));
    lines.push(
      urls.length > 0
        ? `同一网络里的手机，请打开上面的网址，或扫描二维码。\n${renderUnicodeCompact(urls[0], { border: 2 })}`
        : 'This computer is on no network just now.\n这台电脑现在没有连接网络。',
    );
  } else if (/^(127\.|::1$)/.test(address)) {
    lines.push('Only this computer can open it. To let a phone in, use npm run lan, or add --host 0.0.0.0.');
  }
  return lines.join('\n');
}
