import { cpSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { build } from 'vite';
import { createServer } from '../server/create-server';
import { buildLab, LAB_FOLDER } from './build-lab';
import { ignoreSiteFile } from './site-file/read';

export const SITE_FOLDER = '.cache/site';

export interface Served {
  readonly origin: string;
  readonly close: () => void;
}

/** Builds the portal and the lab page afresh, and serves both on a free local port. */
export async function serveWithLab(): Promise<Served> {
  ignoreSiteFile();
  await build({ logLevel: 'error', build: { outDir: SITE_FOLDER, emptyOutDir: true } });
  await buildLab();
  cpSync(LAB_FOLDER, `${SITE_FOLDER}/lab`, { recursive: true });
  const server = createServer(SITE_FOLDER);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
