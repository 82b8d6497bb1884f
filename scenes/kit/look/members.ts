// A game's cast as the studio shows it.
import type { Options } from '../contract/entry';
import type { Playable } from '../contract/playable';
import type { Box } from '../run/maths';
import type { Sprite, Sprites } from '../stage/art';
import { firstColor } from '../stage/first-color';
import type { TuningValues } from '../tuning/schema';
import type { Cast, Fit, Member, Role } from './cast';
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

/** A sprite of at least this many square units is taken to be a background. */
const BACKGROUND_AREA = 300 * 300;

/** The cast of a game that names none. */
const everySprite: Cast = (_tuning, art) =>
  Object.entries(art)
    .filter(([name]) => !(ROW_NAME.test(name) && name.replace(ROW_NAME, '') in art))
    .map(([name, { width, height }]) => {
      const words = name.replace(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, ' ').toLowerCase();
      return {
        id: name
          .replace(/[^\w-]/gu, (letter) => `u${letter.codePointAt(0)}`)
          .replace(/^[-_]/, 'u$&')
          .slice(0, 60),
        name: words.charAt(0).toUpperCase() + words.slice(1),
        role: width * height >= BACKGROUND_AREA ? 'background' : 'other',
        sprites: [name],
      };
    });

export async function loadCast({ cast }: Pick<Playable, 'cast'>): Promise<Cast> {
  return (await cast?.())?.default ?? everySprite;
}

/** The members that this art has a sprite for. */
export function membersIn(
  art: Sprites,
  members: readonly Member[],
  tuning: TuningValues,
): CastMember[] {
  return members.flatMap((member) => {
    const { id, name, role, hitBox } = member;
    const pose = member.sprites.find((one) => art[one]) ?? '';
    const first = art[pose];
    if (!first) return [];
    const sprite = member.stock ?? first;
    // What a background keeps in front of a picture does not fit scenery of another size.
    const shown = role === 'background' && member.stock ? { id, name, role, sprites: [] } : member;
    return {
      id,
      name,
      role,
      sprite,
      box: boxIn(sprite, shown === member ? member.box : undefined),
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
