import { svgDocument, type Sprite } from '#kit/stage/art.ts';

/** Markup without needless spaces or digits. */
export function shortened(svg: string): string {
  return svg.replace(/\s+/g, ' ').replace(/(\.\d{3})\d+/g, '$1');
}

export function svgFileText(picture: Sprite): string {
  return `${shortened(svgDocument(picture))}\n`;
}
