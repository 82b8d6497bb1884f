import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export type Encoding = 'br' | 'gzip';

const COMPRESSORS: Record<Encoding, (body: Buffer) => Promise<Buffer>> = {
  // Quality 11 would keep the first visitor waiting for over a second on the engine alone.
  br: (body) =>
    promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (body) => promisify(gzip)(body, { level: 9 }),
};

/** Room for a few releases, since a server may outlive many builds. */
const KEPT_BODIES = 1000;

/** The best encoding that the browser accepts, for the types that compress at all. */
export function chooseEncoding(type: string, acceptEncoding = ''): Encoding | undefined {
  if (!/^text\/|json|xml/.test(type)) return undefined;
  const accepted = acceptEncoding
    .toLowerCase()
    .split(',')
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(';')[0]?.trim());
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}

export type Compress = (body: Buffer, hash: string, encoding: Encoding) => Promise<Buffer>;

/** Compresses each body once. */
export function createCompressor(): Compress {
  const kept = new Map<string, Promise<Buffer>>();
  return (body, hash, encoding) => {
    if (kept.size > KEPT_BODIES) kept.clear();
    const compressed = kept.get(encoding + hash) ?? COMPRESSORS[encoding](body);
    kept.set(encoding + hash, compressed);
    return compressed;
  };
}
