import type { Point } from '../run/maths';
import { svgDocument, type Sprite } from '../stage/art';
import { put } from '../stage/thumbnail';

/** For the `src` of an image, such as of `spec.draw(level, tuning)`. */
export function pictureUrl(picture: Sprite): string {
  return `data:image/svg+xml,${encodeURIComponent(svgDocument(picture))}`;
}

/** Markup that shows one sprite centred on each point, and holds it only once. */
export function stamp(id: string, picture: Sprite, points: readonly Point[]): string {
  if (points.length === 0) return '';
  const uses = points.map(({ x, y }) => `<use href="#${id}" x="${x}" y="${y}"/>`);
  return `<defs><g id="${id}">${put(picture, 0, 0)}</g></defs>${uses.join('')}`;
}
