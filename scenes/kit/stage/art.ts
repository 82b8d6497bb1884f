/** A vector picture, in field units. `svg` is the inside of an `<svg>` of that size. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly svg: string;
  /** It shows a variant's own picture. */
  readonly isOwn?: boolean;
  /** Paints it at a size in pixels, in place of `svg`. */
  readonly pixels?: (width: number, height: number) => Promise<CanvasImageSource>;
}

export type Sprites<Name extends string = string> = Readonly<Record<Name, Sprite>>;

export function sprite(width: number, height: number, svg: string): Sprite {
  return { width, height, svg };
}

/** The same picture, stretched to another size. Draw on a handy grid, then size it by the tuning. */
export function sized(picture: Sprite, width: number, height: number): Sprite {
  const scale = `scale(${width / picture.width} ${height / picture.height})`;
  return sprite(width, height, `<g transform="${scale}">${picture.svg}</g>`);
}

/** A complete SVG file. */
export function svgDocument(
  picture: Sprite,
  width = picture.width,
  height = picture.height,
): string {
  const box = `viewBox="0 0 ${picture.width} ${picture.height}" preserveAspectRatio="none"`;
  const strokes = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${box} ${strokes}>${picture.svg}</svg>`;
}

/** Blends two `#rrggbb` colours: 0 gives the first, 1 the second. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const [first = 0, second = 0] = [from, to].map((hex) =>
      parseInt(hex.slice(start, start + 2), 16),
    );
    return Math.round(first + (second - first) * share)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

export const lighter = (color: string, share: number): string => mix(color, '#ffffff', share);
export const darker = (color: string, share: number): string => mix(color, '#000000', share);

/** A top-to-bottom gradient, to be used as `fill="url(#id)"`. */
export function gradient(id: string, ...colors: string[]): string {
  const stops = colors.map(
    (color, index) => `<stop offset="${index / (colors.length - 1)}" stop-color="${color}"/>`,
  );
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>`;
}

/** A glow that fades outward, to be used as `fill="url(#id)"`. Far cheaper than a blur filter. */
export function glow(id: string, color: string, opacity = 1): string {
  return `<radialGradient id="${id}"><stop stop-color="${color}" stop-opacity="${opacity}"/><stop offset="1" stop-color="${color}" stop-opacity="0"/></radialGradient>`;
}

/** Joins `count` pieces of markup. */
export function repeat(count: number, piece: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => piece(index)).join('');
}
