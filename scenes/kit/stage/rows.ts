import type { Point } from '../run/maths';
import { repeat, sprite, type Sprite, type Sprites } from './art';
import type { Layer } from './layer';

/** Few, since WebGL starts a new batch for every four textures. */
const ROWS = [
  { name: 'Across4', length: 4, way: { x: 1, y: 0 } },
  { name: 'Down4', length: 4, way: { x: 0, y: 1 } },
  { name: 'Across2', length: 2, way: { x: 1, y: 0 } },
  { name: 'Down2', length: 2, way: { x: 0, y: 1 } },
] as const;

type Row = (typeof ROWS)[number];
export type InRows<Name extends string> = Name | `${Name}${Row['name']}`;

/** A small sprite, and rows of it `step` apart, for `putInRows`. */
export function withRows<Name extends string>(
  name: Name,
  picture: Sprite,
  step: number,
): Sprites<InRows<Name>> {
  const rows = ROWS.map(({ name: suffix, length, way }): [string, Sprite] => {
    const [across, down] = [way.x * step, way.y * step];
    const copy = (index: number): string =>
      `<g transform="translate(${index * across} ${index * down})">${picture.svg}</g>`;
    const [wider, taller] = [(length - 1) * across, (length - 1) * down];
    return [
      name + suffix,
      sprite(picture.width + wider, picture.height + taller, repeat(length, copy)),
    ];
  });
  return Object.fromEntries([[name, picture], ...rows]) as Sprites<InRows<Name>>;
}

/** The last of the points from `start` on, if they make that row, forwards or backwards. */
function endOfRow(
  points: readonly Point[],
  start: number,
  { length, way }: Row,
  step: number,
): Point | undefined {
  const [first, second] = [points[start], points[start + 1]];
  if (!first || !second) return undefined;
  const stride = second.x + second.y < first.x + first.y ? -step : step;
  for (let place = 1; place < length; place++) {
    const point = points[start + place];
    if (!point) return undefined;
    const offX = point.x - first.x - way.x * stride * place;
    const offY = point.y - first.y - way.y * stride * place;
    if (Math.abs(offX) + Math.abs(offY) > 1e-6) return undefined;
  }
  return points[start + length - 1];
}

/** Centres a sprite on each point, in fewer draws where they follow one another `step` apart. */
export function putInRows<Name extends string>(
  layer: Pick<Layer<InRows<Name>>, 'put'>,
  name: Name,
  points: readonly Point[],
  step: number,
): void {
  let next = 0;
  points.forEach(({ x, y }, index) => {
    if (index < next) return;
    for (const row of ROWS) {
      const end = endOfRow(points, index, row, step);
      if (!end) continue;
      layer.put(`${name}${row.name}`, (x + end.x) / 2, (y + end.y) / 2);
      next = index + row.length;
      return;
    }
    layer.put(name, x, y);
  });
}
