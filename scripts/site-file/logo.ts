import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { nearestName } from '#kit/tuning/suggest.ts';
import { siteFault, siteFilePath } from './read.ts';
import { DEFAULT_SITE, type Site } from './site.ts';

export const STOCK_LOGO = path.resolve(import.meta.dirname, '../..', DEFAULT_SITE.logo);

export interface Logo {
  readonly type: 'image/svg+xml' | 'image/png';
  readonly bytes: Buffer;
}

export function logoPath({ logo }: Site): string {
  return logo === DEFAULT_SITE.logo ? STOCK_LOGO : path.resolve(siteFilePath() ?? '', '..', logo);
}

/** The stock logo takes the accent colour. */
export function readLogo(site: Site, accent: string): Logo {
  const file = logoPath(site);
  const fault = (text: string): Error => siteFault(`logo is "${site.logo}", but ${text}`);
  if (!existsSync(file) || !statSync(file).isFile()) {
    const folder = path.dirname(file);
    const meant = nearestName(path.basename(file), existsSync(folder) ? readdirSync(folder) : []);
    throw fault(`there is no file ${file}.${meant ? ` Did you mean ${meant}?` : ''}`);
  }
  const bytes = readFileSync(file);
  if (bytes.toString('latin1', 1, 4) === 'PNG') return { type: 'image/png', bytes };
  const text = bytes.toString().trim();
  if (!/<svg[\s>]/.test(text)) throw fault('that is neither an SVG nor a PNG file.');
  if (!/xmlns=["']http:\/\/www\.w3\.org\/2000\/svg/.test(text)) {
    throw fault('browsers show it only if its <svg> has xmlns="http://www.w3.org/2000/svg".');
  }
  const svg = file === STOCK_LOGO ? text.replaceAll(DEFAULT_SITE.accent, accent) : text;
  return { type: 'image/svg+xml', bytes: Buffer.from(svg) };
}
