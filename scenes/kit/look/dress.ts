// Puts a variant's pictures in the place of a game's sprites. Each keeps the size of the stock one.
import type { Box, Point } from '../run/maths';
import { sprite, type Sprite, type Sprites } from '../stage/art';
import type { Extent, Fit, Member, Members } from './cast';
import type { PictureSprite } from './picture-sprite';
import { rounded, stack, tinted, whole, type Part } from './stack';

type Size = Pick<Box, 'width' | 'height'>;

/** The endings that `withRows` gives to a sprite's name. */
export const ROW_NAME = /(Across|Down)([24])$/;
const HIDDEN: Sprite = { ...sprite(1, 1, ''), isOwn: true };
const MAX_TILES = 40;
/** About how far apart the figures on a wallpaper are. */
const WALLPAPER_STEP = 100;

export function boxIn(outer: Size, { width, height, down = 0 }: Extent = outer): Box {
  return { x: (outer.width - width) / 2, y: (outer.height - height) / 2 + down, width, height };
}

/** The picture in its own shape, in the middle of a box: inside it, or with `Math.max` over it. */
export function within(picture: Sprite, box: Box, choose = Math.min): Part {
  const scale = choose(box.width / picture.width, box.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  return { picture, x, y, width, height };
}

export function tiled(picture: Sprite, { width, height }: Size): Part[] {
  const across = (width / height) * (picture.height / picture.width);
  const count = Math.min(MAX_TILES, Math.round(Math.max(across, 1 / across)));
  return Array.from({ length: count }, (_, index) =>
    across > 1
      ? { picture, x: (index * width) / count, y: 0, width: width / count, height }
      : { picture, x: 0, y: (index * height) / count, width, height: height / count },
  );
}

/** Figures in staggered rows, faint enough to play in front of. It meets itself at the edges. */
export function wallpaper(figures: readonly Sprite[], size: Size, color: string): Sprite {
  const { width, height } = size;
  const columns = Math.max(1, Math.round(width / WALLPAPER_STEP));
  const rows = 2 * Math.max(1, Math.round(height / WALLPAPER_STEP / 2));
  const side = Math.min(width / columns, height / rows) * 0.55;
  const parts: Part[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const figure = figures[((column % columns) + row * 2) % figures.length];
      const x = ((column + (row % 2) / 2) * width) / columns - side / 2;
      const y = ((row + 0.5) * height) / rows - side / 2;
      if (figure) parts.push(within(figure, { x, y, width: side, height: side }));
    }
  }
  const veil = (opacity: number): Part =>
    whole(
      sprite(
        width,
        height,
        `<rect width="${width}" height="${height}" fill="${color}" opacity="${opacity}"/>`,
      ),
    );
  return stack(size, [veil(1), ...parts, veil(0.76)]);
}

/** A picture all over a surface. `color` shows where it is clear. */
export function covering(picture: PictureSprite, size: Size, color: string): Sprite {
  if (picture.isFigure) return wallpaper([picture], size, color);
  const ground = whole(sprite(1, 1, `<rect width="1" height="1" fill="${color}"/>`));
  const box = boxIn(size);
  return stack(size, [{ ...ground, ...box }, within(picture, box, Math.max)]);
}

function partsFor(picture: PictureSprite, size: Size, fit: Fit): Part[] {
  const box = boxIn(size);
  if (fit === 'tile') return tiled(picture, size);
  if (fit === 'stretch') return [{ ...box, picture }];
  const part = within(picture, box, fit === 'cover' && !picture.isFigure ? Math.max : Math.min);
  return [fit === 'stand' ? { ...part, y: size.height - part.height } : part];
}

function layer({ width, height }: Size, svg: string | undefined): Part[] {
  return svg ? [whole(sprite(width, height, svg))] : [];
}

/** One of a member's sprites with a picture in its place. `color` is the game's background's. */
export function dressed(
  member: Member,
  name: string,
  stock: Size,
  picture: PictureSprite,
  color: string,
): Sprite {
  const placing = { ...member, ...member.poses?.[name] };
  const { fit = 'contain', radius, plate, tint, under, over } = placing;
  const box = boxIn(stock, placing.box);
  const backing = plate && `<rect width="100%" height="100%" rx="4" fill="${plate}"/>`;
  let own =
    member.role === 'background'
      ? covering(picture, box, plate ?? color)
      : stack(box, [...layer(box, backing), ...partsFor(picture, box, fit)]);
  if (radius) own = rounded(own, radius);
  if (tint) own = tinted(own, ...tint);
  const parts = [...layer(stock, under), { ...box, picture: own }, ...layer(stock, over)];
  return { ...stack(stock, parts), isOwn: true };
}

function stamped(base: Sprite, stamp: Sprite, points: readonly Point[]): Sprite {
  const copies = points.map(({ x, y }) => ({
    ...whole(stamp),
    x: x - stamp.width / 2,
    y: y - stamp.height / 2,
  }));
  return { ...stack(base, [whole(base), ...copies]), isOwn: true };
}

/** The rows that `withRows` made of a sprite, made again of another. */
function rowsOf(art: Sprites, name: string, own: Sprite): [string, Sprite][] {
  return Object.entries(art).flatMap(([rowName, row]): [string, Sprite][] => {
    const [ending = '', , length] = ROW_NAME.exec(rowName) ?? [];
    if (!length || rowName !== name + ending) return [];
    const gaps = Number(length) - 1;
    const parts = Array.from({ length: gaps + 1 }, (_, index) => ({
      ...whole(own),
      x: (index * (row.width - own.width)) / gaps,
      y: (index * (row.height - own.height)) / gaps,
    }));
    return [[rowName, own === HIDDEN ? HIDDEN : { ...stack(row, parts), isOwn: true }]];
  });
}

/** The sprites that change when members are given pictures. */
export function dressedArt(
  art: Sprites,
  members: Members,
  pictures: ReadonlyMap<string, PictureSprite>,
  color: string,
): Sprites {
  const [hidden, replaced] = [new Map<string, Sprite>(), new Map<string, Sprite>()];
  for (const member of members) {
    const picture = member && pictures.get(member.id);
    if (!picture) continue;
    for (const name of member.hides ?? []) if (art[name]) hidden.set(name, HIDDEN);
    for (const name of member.sprites) {
      const stock = art[name];
      if (!stock) continue;
      const { stampAt } = member;
      const own = dressed(member, name, (stampAt && member.stock) ?? stock, picture, color);
      replaced.set(name, stampAt ? stamped(replaced.get(name) ?? stock, own, stampAt) : own);
    }
  }
  const changed = [...hidden, ...replaced];
  return Object.fromEntries(changed.flatMap((entry) => [entry, ...rowsOf(art, ...entry)]));
}
