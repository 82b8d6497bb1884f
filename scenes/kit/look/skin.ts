import type { Options } from '../contract/entry';
import type { Playable } from '../contract/playable';
import type { Sprite } from '../stage/art';
import type { Area } from '../surround/parts';
import type { TuningValues } from '../tuning/schema';

/** A look made ready for one game: its art and sounds, in place of the game's. */
export interface Skin extends Pick<Playable, 'art' | 'sounds'> {
  /** Takes the place of the game's surround, once a member of the cast has a picture. */
  readonly surround: (tuning: TuningValues, area: Area) => string | undefined;
  /** An 8:5 picture of the cast, once a member has a picture. */
  readonly poster: (tuning: TuningValues, options?: Options) => Sprite | undefined;
}
