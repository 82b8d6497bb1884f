// A game's cast as the studio shows it.
import type { Options } from '../contract/entry';
import type { Playable } from '../contract/playable';
import type { Box } from '../run/maths';
import type { Sprite, Sprites } from '../stage/art';
import { firstColor } from '../stage/first-color';
import type { TuningValues } from '../tuning/schema';
import type { Cast, Fit, Members, Role } from './cast';
import { boxIn, dressed, ROW_NAME } from './dress';
import type { PictureSprite } from './picture-sprite';

export interface CastMember {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Its stock picture. The boxes are in its units. */
  readonly sprite: Sprite;
  /** Where a variant's picture goes. */
  readonly box: Box;
  readonly fit?: Fit;
  readonly hitBox?: Box;
  /** The member as the game would show it with this picture, at the size of `sprite`. */
  readonly dress: (picture: PictureSprite) => Sprite;
}

const isBackgroundSized = ({ width, height }: Sprite): boolean => width * height >= 300 * 300;

/** The cast of a game that names none. */
const everySprite: Cast = (_tuning, art) =>
  Object.entries(art)
    .filter(([name]) => !(ROW_NAME.test(name) && name.replace(ROW_NAME, '') in art))
    .map(([name, picture]) => {
      const words = name.replace(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, ' ').toLowerCase();
      return {
        id: name
          .replace(/[^\w-]/gu, (letter) => `u${letter.codePointAt(0)}`)
          .replace(/^[-_]/, 'u$&')
          .slice(0, 60),
        name: words.charAt(0).toUpperCase() + words.slice(1),
        role: isBackgroundSized(picture) ? 'background' : 'other',
        sprites: [name],
      };
    });

export async function loadCast({ cast }: Pick<Playable, 'cast'>): Promise<Cast> {
  return (await cast?.())?.default ?? everySprite;
}

/** The members that this art has a sprite for. */
export function membersIn(art: Sprites, members: Members, tuning: TuningValues): CastMember[] {
  return members.flatMap((member) => {
    if (!member) return [];
    const { id, name, role, hitBox } = member;
    const pose = member.sprites.find((one) => art[one]) ?? '';
    const first = art[pose];
    if (!first) return [];
    const sprite = member.stock ?? first;
    // Boxes and markings do not fit a stock picture of another size.
    const isSameSize = sprite.width === first.width && sprite.height === first.height;
    const shown = isSameSize ? member : { ...member, box: undefined, over: undefined };
    return {
      id,
      name,
      role,
      sprite,
      box: boxIn(sprite, shown.box),
      fit: member.fit,
      hitBox: hitBox && boxIn(sprite, hitBox),
      dress: (picture) => dressed(shown, pose, sprite, picture, firstColor(tuning)),
    };
  });
}

/** The cast for a mode's tuning, in the game's order. */
export async function castOf(
  playable: Pick<Playable, 'art' | 'cast'>,
  tuning: TuningValues,
  options: Options = {},
): Promise<CastMember[]> {
  const art = playable.art(tuning, options);
  return membersIn(art, (await loadCast(playable))(tuning, art), tuning);
}
