import { svgDocument, type Sprite } from '../../scenes/kit/stage/art';

/** A picture as a file, without needless spaces or digits. */
export function svgFileText(picture: Sprite): string {
  const svg = svgDocument(picture)
    .replace(/\s+/g, ' ')
    .replace(/(\.\d{3})\d+/g, '$1');
  return `${svg}\n`;
}
