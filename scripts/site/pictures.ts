// The site's raster pictures, drawn as SVG from the logo and the games' thumbnails.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { GameEntry } from '#kit/contract/entry.ts';
import { PROJECT } from './chunks.ts';

export const PREVIEW_SIZE = { width: 1200, height: 630 };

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

const thumbnailOf = ({ id }: GameEntry): string => `scenes/${id}/thumbnail.svg`;
const wordmark = (): string => `Game<tspan fill="${token('accent')}">BAR</tspan>`;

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
    ${placed('assets/logo.svg', 1044, 228, 120)}
    <text x="1104" y="394" font-size="36" text-anchor="middle">${wordmark()}</text>`);
}

/** Six thumbnails over a band with the brand. */
function portalCard(games: readonly GameEntry[]): string {
  const tiles = games
    .toSorted((a, b) => Number(b.featured) - Number(a.featured))
    .slice(0, 6)
    .map((game, index) =>
      placed(thumbnailOf(game), (index % 3) * 400, Math.floor(index / 3) * 250, 400, 250),
    );
  return card(`${tiles.join('')}${placed('assets/logo.svg', 40, 525, 80)}
    <text x="140" y="586" font-size="60">${wordmark()}</text>
    <text x="1160" y="586" font-size="60" text-anchor="end">Free browser games</text>`);
}

/** The link previews, by file name. */
export function previews(games: readonly GameEntry[]): Record<string, string> {
  return Object.fromEntries([
    [previewFile(), portalCard(games)],
    ...games.map((game) => [previewFile(game.id), gameCard(game)]),
  ]);
}

/** The logo. Given a share of the square to fill, it stands on its own colour, edge to edge. */
export function icon(size: number, share?: number): string {
  const side = size * (share ?? 1);
  const margin = (size - side) / 2;
  const ground = share ? `<rect width="100%" height="100%" fill="${token('accent')}"/>` : '';
  return picture(size, size, ground + placed('assets/logo.svg', margin, margin, side));
}
