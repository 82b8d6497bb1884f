import { Random } from '../run/random';
import { gradient, repeat } from '../stage/art';

/** The game area, in field units. The field's top left corner is (0, 0). */
export interface Area {
  /** Of the field. */
  readonly width: number;
  readonly height: number;
  /** The area's edges, so `left` and `top` are 0 or less. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Returns the SVG markup of what lies round the field. The field covers the middle of it. */
export type Surround<Tuning> = (tuning: Tuning, area: Area) => string;

/** Drawn about (0, 0). `turn` differs between neighbours, for taking pictures in turn. */
type Piece = (random: Random, turn: number) => string;

export function put(x: number, y: number, svg: string, scale = 1, angle = 0): string {
  return `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${angle})">${svg}</g>`;
}

export function shape(path: string, fill: string, opacity = 1): string {
  return `<path d="${path}" fill="${fill}" opacity="${opacity}"/>`;
}

export function line(path: string, color: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" opacity="${opacity}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string, opacity = 1): string {
  return oval(x, y, radius, radius, fill, opacity);
}

export function oval(
  x: number,
  y: number,
  across: number,
  down: number,
  fill: string,
  opacity = 1,
): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="${fill}" opacity="${opacity}"/>`;
}

/** Copies of a picture, turned evenly about (0, 0). */
export function rosette(count: number, svg: string): string {
  return repeat(count, (index) => put(0, 0, svg, 1, (index * 360) / count));
}

export function inTurn(turn: number, pictures: readonly string[]): string {
  return pictures.at(turn % pictures.length) ?? '';
}

/** Fills the area's whole width, from one height to another. */
export function band(area: Area, fill: string, from = area.top, to = area.bottom): string {
  return to > from ? shape(`M${area.left} ${from}H${area.right}V${to}H${area.left}z`, fill) : '';
}

/** Like `gradient`, but between two heights of the field, so that it meets the field's own. */
export function fade(id: string, from: number, to: number, ...colors: string[]): string {
  const heights = `gradientUnits="userSpaceOnUse" y1="${from}" y2="${to}"`;
  return gradient(id, ...colors).replace('y2="1"', heights);
}

/** A repeating picture, to be used as `fill="url(#id)"`. */
export function tiles(id: string, width: number, height: number, svg: string): string {
  return `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${svg}</pattern>`;
}

/** An outline across the area and down to its bottom. `step` is a relative path, `period` wide. */
export function ridge(area: Area, y: number, period: number, step: string): string {
  const start = Math.floor(area.left / period - 1) * period;
  const steps = step.repeat(Math.ceil((area.right - start) / period) + 1);
  const bottom = Math.max(y, area.bottom) + 99;
  return `M${start} ${y}${steps}V${bottom}H${start}z`;
}

interface Place {
  readonly at: number;
  readonly index: number;
  readonly isOutside: boolean;
}

/** Counted from the field's edges, so that nothing moves when the area grows. */
function places(from: number, to: number, size: number, gap: number): Place[] {
  const inside = Math.max(1, Math.round(size / gap));
  const found = [];
  const end = inside + Math.ceil((to - size) / gap + 0.2);
  for (let index = Math.floor(from / gap - 0.2); index < end; index++) {
    const before = (index + 0.5) * gap;
    const within = ((index + 0.5) * size) / inside;
    const after = size + before - inside * gap;
    const at = index < 0 ? before : index < inside ? within : after;
    found.push({ at, index, isOutside: index < 0 || index >= inside });
  }
  return found;
}

/** Pieces `gap` apart at one height, leaving out those behind the field. */
export function row(area: Area, y: number, gap: number, piece: Piece): string {
  const isClear = y <= 0 || y > area.height + 20;
  return places(area.left, area.right, area.width, gap)
    .filter(({ isOutside }) => isOutside || isClear)
    .map(({ at, index }) => put(at, y, piece(new Random(`${y}:${gap}:${index}`), index)))
    .join('');
}

/** Pieces about `gap` apart all round the field, between two heights if given. */
export function scatter(
  area: Area,
  gap: number,
  piece: Piece,
  { from = -Infinity, to = Infinity, stray = 0.4 } = {},
): string {
  const columns = places(area.left, area.right, area.width, gap);
  return places(area.top, area.bottom, area.height, gap)
    .flatMap((down) =>
      columns.map((across) => {
        if (!down.isOutside && !across.isOutside) return '';
        const random = new Random(`${gap}:${across.index}:${down.index}`);
        const near = (at: number): number => Math.round(at + gap * random.between(-stray, stray));
        const [x, y] = [near(across.at), near(down.at)];
        // A piece that is mostly out of sight would show as a stray sliver.
        const isSeen = x > area.left && x < area.right && y > area.top && y < area.bottom;
        if (!isSeen || y < from || y > to) return '';
        return put(x, y, piece(random, across.index * 3 + down.index));
      }),
    )
    .join('');
}

export const SPARKLE = 'M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6';

/** A night sky's stars, down to a height. */
export function stars(area: Area, to: number): string {
  const star: Piece = (random) =>
    random.chance(0.1)
      ? shape(SPARKLE, '#fff3d0', 0.7)
      : disc(0, 0, random.between(0.6, 1.4), '#fff', random.between(0.25, 0.7));
  return scatter(area, 52, star, { to, stray: 0.5 });
}

/** Flat-bottomed clouds, down to a height. */
export function clouds(area: Area, to: number, fill: string, opacity: number): string {
  const outline =
    'M-50 16a12 12 0 0 1 4-23 17 17 0 0 1 22-7 23 23 0 0 1 42 3 15 15 0 0 1 23 8 10 10 0 1 1 7 19z';
  const cloud: Piece = (random, turn) =>
    turn % 2 ? put(0, 0, shape(outline, fill, opacity), random.between(0.6, 1.1)) : '';
  return scatter(area, 150, cloud, { to, stray: 0.25 });
}
