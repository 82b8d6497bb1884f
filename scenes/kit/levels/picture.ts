import type { Point } from '../run/maths';
import type { Sprite } from '../stage/art';
import { put } from '../stage/thumbnail';

/** Markup that shows one sprite centred on each point, and holds it only once. */
export function stamp(id: string, picture: Sprite, points: readonly Point[]): string {
  if (points.length === 0) return '';
  const uses = points.map(({ x, y }) => `<use href="#${id}" x="${x}" y="${y}"/>`);
  return `<defs><g id="${id}">${put(picture, 0, 0)}</g></defs>${uses.join('')}`;
}
