import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { SITE_NAME } from '#lib/site.ts';

function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

/** What to print once the server listens: each address that a browser can open. */
export function welcome({ address, port }: AddressInfo, interfaces = networkInterfaces()): string {
  if (address.startsWith('127.') || address === '::1') {
    return `${SITE_NAME} is open at ${urlOf(address, port)}
To play on a tablet, start it with --host. Ctrl+C stops it.`;
  }
  const everywhere = address === '0.0.0.0' || address === '::';
  const outside = everywhere
    ? Object.values(interfaces)
        .flatMap((addresses) => addresses ?? [])
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((found) => found.address)
    : [address];
  return [
    `${SITE_NAME} is open at ${urlOf(everywhere ? '127.0.0.1' : address, port)}`,
    ...outside.map((found) => `On a tablet on the same network, open ${urlOf(found, port)}`),
    outside.length > 0
      ? 'Everything works there but offline play, which needs HTTPS. Ctrl+C stops it.'
      : 'This computer is on no network, so no tablet can reach it. Ctrl+C stops it.',
  ].join('\n');
}
