// What a game's `cast.ts` says: which of its sprites a variant may replace, and how.
import type { Level } from '../levels/spec';
import type { Point } from '../run/maths';
import type { Sprite, Sprites } from '../stage/art';
import type { TuningValues } from '../tuning/schema';

export type Role = 'player' | 'enemy' | 'pickup' | 'background' | 'other';

/** A box in the middle of a sprite, or `down` from there, in field units. */
export interface Extent {
  readonly width: number;
  readonly height: number;
  readonly down?: number;
}

/** `stand` contains a picture at the foot of the box, and `tile` repeats it along the box. */
export type Fit = 'contain' | 'stand' | 'cover' | 'tile' | 'stretch';

/** How a variant's picture takes the place of a sprite. */
export interface Placing {
  /** Where the picture goes. Without it, all over the sprite. */
  readonly box?: Extent;
  /** Without it, a background covers its box and anything else is contained in it. */
  readonly fit?: Fit;
  /** Rounds the corners of a picture that covers. */
  readonly radius?: number;
  /** A colour behind the picture, so that a solid thing shows its whole size. */
  readonly plate?: string;
  /** A colour, and how much of it from 0 to 1. It tells a pose apart, such as being hit. */
  readonly tint?: readonly [color: string, share: number];
  /** Markup that stays behind or in front of any picture, such as a road's lanes. */
  readonly under?: string;
  readonly over?: string;
}

export interface Member extends Placing {
  /** Links hold it, so it must never change. */
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Its poses. A member is left out while the art has none of them. */
  readonly sprites: readonly string[];
  /** Sprites that belong to the stock picture and go with it, such as eyes or clouds. */
  readonly hides?: readonly string[];
  /** In its first sprite. */
  readonly hitBox?: Extent;
  /** What is different for some of its sprites. */
  readonly poses?: Readonly<Record<string, Placing | undefined>>;
  /** For a part of a larger sprite, such as a maze's walls: its middles there, each the size of `stock`. */
  readonly stampAt?: readonly Point[];
  /** Its stock picture for the studio and for other games, if its first sprite is not all of it. */
  readonly stock?: Sprite;
}

/** `false` stands for a member that this tuning leaves out. */
export type Members = readonly (Member | false)[];

/** The default export of a game's `cast.ts`. It is given the stock art, and loads without Phaser. */
export type Cast<Tuning = TuningValues, Name extends string = string> = (
  tuning: Tuning,
  art: Sprites<Name>,
  level?: Level,
) => Members;

export const square = (side: number, down = 0): Extent => ({ width: side, height: side, down });

/** For the pose of one who has lost. */
export const HURT: Placing = { tint: ['#3a3550', 0.4] };

/** A line that shows on any picture, for `over`. */
export function marking(path: string, width: number, dashes = 'none'): string {
  const line = `<path d="${path}" fill="none" stroke-dasharray="${dashes}"`;
  return `${line} stroke="#000" opacity=".45" stroke-width="${width + 2.5}"/>${line} stroke="#fff" opacity=".85" stroke-width="${width}"/>`;
}
