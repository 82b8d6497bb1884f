// The site's raster pictures, drawn as SVG from the logo and the games' thumbnails.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { GameEntry } from '#kit/contract/entry.ts';
import { escapeMarkup } from '#lib/escape-markup.ts';
import { tokenIn, withAccent } from '../site-file/accent.ts';
import { readLogo } from '../site-file/logo.ts';
import { readSite } from '../site-file/read.ts';
import { DEFAULT_SITE, wordmarkOf } from '../site-file/site.ts';
import { PROJECT } from './chunks.ts';

export const PREVIEW_SIZE = { width: 1200, height: 630 };
/** Of the display font, on average, as a share of its size. */
const LETTER_WIDTH = 0.55;

export function previewFile(gameId?: string): string {
  return gameId ? `previews/games/${gameId}.png` : 'previews/gamebar.png';
}

const source = (file: string): string => readFileSync(path.join(PROJECT, file), 'utf8');

/** A colour from the portal's design tokens. */
export function token(name: string): string {
  return tokenIn(withAccent(source('src/ui/tokens.css'), readSite().accent), name);
}

function picture(width: number, height: number, content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
}

/** An SVG file, cropped to fill a box. As an image, it keeps its ids to itself. */
function placed(file: string, x: number, y: number, width: number, height: number): string {
  const data = Buffer.from(source(file)).toString('base64');
  return `<image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="xMidYMid slice" href="data:image/svg+xml;base64,${data}"/>`;
}

const thumbnailOf = ({ id }: GameEntry): string => `scenes/${id}/thumbnail.svg`;

/** The whole logo, in a square. */
function logoAt(x: number, y: number, side: number): string {
  const { type, bytes } = readLogo(readSite(), token('accent'));
  return `<image x="${x}" y="${y}" width="${side}" height="${side}" href="data:${type};base64,${bytes.toString('base64')}"/>`;
}

/** A line in parts, of which the second has the accent colour, made small enough for its `room`. */
function words(parts: readonly string[], place: string, size: number, room: number): string {
  const text = parts.join('');
  // The display font has no other letters.
  if (/[^ -ÿŒœ–—‘’“”•…€™]/.test(text)) return '';
  const [plain, accented = ''] = parts.map(escapeMarkup);
  const fitted = Math.min(size, room / (text.length * LETTER_WIDTH));
  return `<text ${place} font-size="${fitted}">${plain}<tspan fill="${token('accent')}">${accented}</tspan></text>`;
}

function card(content: string): string {
  return picture(
    PREVIEW_SIZE.width,
    PREVIEW_SIZE.height,
    `<rect width="100%" height="100%" fill="${token('ink')}"/>
    <g font-family="Lilita One" fill="${token('text')}">${content}</g>`,
  );
}

/** A game's whole 8:5 thumbnail, with the brand in the strip that is left. */
function gameCard(game: GameEntry): string {
  return card(`${placed(thumbnailOf(game), 0, 0, 1008, 630)}
    ${logoAt(1044, 228, 120)}
    ${words(wordmarkOf(readSite().name), 'x="1104" y="394" text-anchor="middle"', 36, 176)}`);
}

/** Up to six thumbnails over a band with the brand. */
function portalCard(games: readonly GameEntry[]): string {
  const { name, slogans } = readSite();
  const [columns, rows] = games.length >= 6 ? [3, 2] : [Math.min(games.length, 3), 1];
  const [width, height] = [1200 / columns, 500 / rows];
  const tiles = games
    .toSorted((a, b) => Number(b.featured) - Number(a.featured))
    .slice(0, columns * rows)
    .map((game, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      return placed(thumbnailOf(game), column * width, row * height, width, height);
    });
  return card(`${tiles.join('')}${logoAt(40, 525, 80)}
    ${words(wordmarkOf(name), 'x="140" y="586"', 60, 400)}
    ${words([slogans.tagline], 'x="1160" y="586" text-anchor="end"', 60, 600)}`);
}

/** The link previews, by file name. */
export function previews(games: readonly GameEntry[]): Record<string, string> {
  return Object.fromEntries([
    [previewFile(), portalCard(games)],
    ...games.map((game) => [previewFile(game.id), gameCard(game)]),
  ]);
}

/** The logo. Given a share of the square to fill, it stands on a ground from edge to edge. */
export function icon(size: number, share?: number): string {
  const side = size * (share ?? 1);
  const margin = (size - side) / 2;
  // The stock logo merges with its own colour. Another is made to be seen on the page's.
  const colour = token(readSite().logo === DEFAULT_SITE.logo ? 'accent' : 'ink');
  const ground = share ? `<rect width="100%" height="100%" fill="${colour}"/>` : '';
  return picture(size, size, ground + logoAt(margin, margin, side));
}
