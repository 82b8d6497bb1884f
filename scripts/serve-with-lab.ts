import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { build } from 'vite';
import { buildLab, LAB_FOLDER } from './build-lab';

const SITE_FOLDER = '.cache/site';

export interface Served {
  readonly origin: string;
  readonly close: () => void;
}

/** Builds the portal and the lab page afresh, and serves both on a free local port. */
export async function serveWithLab(): Promise<Served> {
  await build({ logLevel: 'error', build: { outDir: SITE_FOLDER, emptyOutDir: true } });
  await buildLab();
  const site = sirv(SITE_FOLDER, { single: true });
  const lab = sirv(LAB_FOLDER);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith('/lab/')) return site(request, response);
    request.url = request.url.slice('/lab'.length);
    lab(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
