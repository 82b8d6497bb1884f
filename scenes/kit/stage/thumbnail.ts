import { hashText } from '../run/random';
import { sprite, type Sprite } from './art';

export interface Placement {
  readonly scale?: number;
  /** In degrees, clockwise. */
  readonly angle?: number;
  readonly flip?: boolean;
}

/** Markup that shows a sprite with its centre at (x, y). */
export function put(picture: Sprite, x: number, y: number, placement: Placement = {}): string {
  const { scale = 1, angle = 0, flip = false } = placement;
  // Sprites may use the same ids, which would clash in one document.
  const suffix = hashText(picture.svg).toString(36);
  const svg = picture.svg.replace(/(\bid="|url\(#|href="#)([\w-]+)/g, `$1$2-${suffix}`);
  const { width, height } = picture;
  const transform = `translate(${+x.toFixed(1)} ${+y.toFixed(1)}) rotate(${+angle.toFixed(1)}) scale(${flip ? -scale : scale} ${scale})`;
  return `<g transform="${transform}"><svg x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}">${svg}</svg></g>`;
}

/** As `put`, with the sprite's longer side scaled to `size`, whatever the tuning made it. */
export function fit(picture: Sprite, x: number, y: number, size: number, angle = 0): string {
  return put(picture, x, y, { scale: size / Math.max(picture.width, picture.height), angle });
}

/** A 640×400 illustration for the library, from markup and `put` sprites. */
export function thumbnail(...layers: string[]): Sprite {
  return sprite(640, 400, layers.join(''));
}
