// The site's raster pictures, drawn as SVG from the logo and the games' thumbnails.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { GameEntry } from '../../scenes/kit/contract/entry.ts';
import { PROJECT } from './chunks.ts';

export const PREVIEW_SIZE = { width: 1200, height: 630 };
const BAND = 130;

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function previewFile(gameId?: string): string {
  return gameId ? `previews/games/${gameId}.png` : 'previews/gamebar.png';
}

const source = (file: string): string => readFileSync(path.join(PROJECT, file), 'utf8');

/** A colour from the portal's design tokens. */
export function token(name: string): string {
  const colour = new RegExp(`--${name}: (#\\w+)`).exec(source('src/ui/tokens.css'))?.[1];
  if (!colour) throw new Error(`src/ui/tokens.css has no colour called --${name}.`);
  return colour;
}

function picture(width: number, height: number, content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
}

/** An SVG file, cropped to fill a box. As an image, it keeps its ids to itself. */
function placed(file: string, x: number, y: number, width: number, height = width): string {
  const data = Buffer.from(source(file)).toString('base64');
  return `<image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="xMidYMid slice" href="data:image/svg+xml;base64,${data}"/>`;
}

/** A link preview: a square grid of thumbnails over a band with the logo and a caption. */
function card(games: readonly GameEntry[], columns: number, caption: string): string {
  const { width, height } = PREVIEW_SIZE;
  const top = height - BAND;
  const [tileWidth, tileHeight] = [width / columns, top / Math.ceil(games.length / columns)];
  const tiles = games.map(({ id }, index) =>
    placed(
      `scenes/${id}/thumbnail.svg`,
      (index % columns) * tileWidth,
      Math.floor(index / columns) * tileHeight,
      tileWidth,
      tileHeight,
    ),
  );
  return picture(
    width,
    height,
    `<rect width="100%" height="100%" fill="${token('ink')}"/>${tiles.join('')}
    ${placed('assets/logo.svg', 40, top + 25, 80)}
    <g font-family="Lilita One" font-size="60" fill="${token('text')}">
      <text x="140" y="${top + 86}">Game<tspan fill="${token('accent')}">BAR</tspan></text>
      <text x="${width - 40}" y="${top + 86}" text-anchor="end">${escapeMarkup(caption)}</text>
    </g>`,
  );
}

/** The link previews, by file name. */
export function previews(games: readonly GameEntry[]): Record<string, string> {
  const shown = games.toSorted((a, b) => Number(b.featured) - Number(a.featured)).slice(0, 6);
  return Object.fromEntries([
    [previewFile(), card(shown, 3, 'Free browser games')],
    ...games.map((game) => [previewFile(game.id), card([game], 1, game.title)]),
  ]);
}

/** The logo. Given a share of the square to fill, it stands on its own colour, edge to edge. */
export function icon(size: number, share?: number): string {
  const side = size * (share ?? 1);
  const margin = (size - side) / 2;
  const ground = share ? `<rect width="100%" height="100%" fill="${token('accent')}"/>` : '';
  return picture(size, size, ground + placed('assets/logo.svg', margin, margin, side));
}
