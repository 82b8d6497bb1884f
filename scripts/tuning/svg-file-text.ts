import { svgDocument, type Sprite } from '#kit/stage/art.ts';

/** A picture as a file, without needless spaces or digits. */
export function svgFileText(picture: Sprite): string {
  const svg = svgDocument(picture)
    .replace(/\s+/g, ' ')
    .replace(/(\.\d{3})\d+/g, '$1');
  return `${svg}\n`;
}
