import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { PROJECT } from './chunks.ts';

const CACHE = path.join(PROJECT, '.cache/pictures');
const FONT = '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2';

const readPackaged = (file: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(file));

let ready: Promise<void> | undefined;
const start = (): Promise<void> =>
  (ready ??= initWasm(readPackaged('@resvg/resvg-wasm/index_bg.wasm')));

/** Four bytes for each pixel of an SVG without text: red, green, blue and opacity. */
export async function pixelsOf(svg: string): Promise<Uint8Array> {
  await start();
  return new Resvg(svg).render().pixels;
}

/** An SVG as a PNG of the size that it declares, with its text in the portal's display font. */
export async function rasterise(svg: string): Promise<Buffer> {
  const file = path.join(CACHE, `${createHash('sha1').update(svg).digest('hex')}.png`);
  if (!existsSync(file)) {
    await start();
    const png = new Resvg(svg, { font: { fontBuffers: [readPackaged(FONT)] } }).render().asPng();
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, png);
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file);
}
