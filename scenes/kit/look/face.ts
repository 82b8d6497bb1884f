// A variant's poster and surround, made of its cast. They serve every game alike.
import { clamp } from '../run/maths';
import { darker, glow, sprite, type Sprite } from '../stage/art';
import { put, thumbnail } from '../stage/thumbnail';
import type { Area } from '../surround/parts';
import type { Role } from './cast';
import { covering, tiled, wallpaper } from './dress';
import type { CastMember } from './members';
import type { PictureSprite } from './picture-sprite';
import { stack } from './stack';

type Pictures = ReadonlyMap<string, PictureSprite>;

const POSTER = { width: 640, height: 400 };
const BILLING: readonly Role[] = ['player', 'enemy', 'pickup', 'other'];
/** From the lead down. */
const PLACES = [
  { x: 320, y: 222, size: 215, angle: -5 },
  { x: 528, y: 128, size: 140, angle: 10 },
  { x: 112, y: 122, size: 132, angle: -11 },
  { x: 520, y: 306, size: 108, angle: -8 },
  { x: 122, y: 302, size: 104, angle: 9 },
  { x: 392, y: 62, size: 70, angle: 14 },
  { x: 240, y: 58, size: 64, angle: -12 },
];
/** A stock sprite that is longer than this, as a pipe is, makes a poor figure. */
const MAX_ASPECT = 7;
const MOST_TILES = 3;

function backgroundIn(members: readonly CastMember[], pictures: Pictures): Sprite | undefined {
  return (
    members.map(({ id, role }) => role === 'background' && pictures.get(id)).find(Boolean) ||
    undefined
  );
}

/** One tile of a paddle or a pipe does not show what it is, so a short length stands for it. */
function lengthOf(tile: Sprite, { box }: CastMember): Sprite {
  const count = (ratio: number): number => clamp(Math.floor(ratio), 1, MOST_TILES);
  const width = tile.width * count(box.width / box.height);
  const size = { width, height: tile.height * count(box.height / box.width) };
  return stack(size, tiled(tile, size));
}

/** A stock sprite has margins round its `box`, which a picture has not. */
function figureOf(member: CastMember, pictures: Pictures): { picture: Sprite; side: number } {
  const given = pictures.get(member.id);
  const isTiled = given && member.fit === 'tile' && member.role !== 'player';
  const own = isTiled ? lengthOf(given, member) : given;
  const { width, height } = own ?? member.box;
  return { picture: own ?? member.sprite, side: Math.max(width, height) };
}

export function posterOf(
  members: readonly CastMember[],
  pictures: Pictures,
  color: string,
): Sprite | undefined {
  if (!members.some(({ id }) => pictures.has(id))) return undefined;
  const scenery =
    backgroundIn(members, pictures) ?? members.find(({ role }) => role === 'background')?.sprite;
  const isShown = ({ id, sprite: { width, height } }: CastMember): boolean =>
    pictures.has(id) || Math.max(width / height, height / width) < MAX_ASPECT;
  const billed = BILLING.flatMap((role) => members.filter((one) => one.role === role)).filter(
    isShown,
  );
  // The lead keeps its place, and the variant's own pictures come before the rest.
  const [lead, ...rest] = billed;
  const own = rest.filter(({ id }) => pictures.has(id));
  const figures = [...new Set([lead, ...own, ...rest])].flatMap((member, index) => {
    const place = PLACES[index];
    if (!member || !place) return [];
    const { picture, side } = figureOf(member, pictures);
    return put(picture, place.x, place.y, { scale: place.size / side, angle: place.angle });
  });
  return thumbnail(
    put(covering(scenery ?? sprite(1, 1, ''), POSTER, color), 320, 200),
    `${glow('spotlight', '#ffffff', 0.4)}<circle cx="320" cy="222" r="190" fill="url(#spotlight)"/>`,
    ...figures.toReversed(),
  );
}

/** The variant's background, dimmed so that the field stands out, or else a wallpaper of its pictures. */
export function ownSurround(
  members: readonly CastMember[],
  pictures: Pictures,
  color: string,
  { left, top, right, bottom }: Area,
): string | undefined {
  const own = members.flatMap(({ id }) => pictures.get(id) ?? []);
  if (own.length === 0) return undefined;
  const size = { width: right - left, height: bottom - top };
  const background = backgroundIn(members, pictures);
  const { svg } = background
    ? covering(background, size, color)
    : wallpaper(own, size, darker(color, 0.15));
  const dusk = `<rect width="${size.width}" height="${size.height}" fill="#0d0912" opacity="${background ? 0.28 : 0.1}"/>`;
  return `<g transform="translate(${left} ${top})">${svg}${dusk}</g>`;
}
