import type { Playable } from '../contract/playable';
import type { Painting } from './paint';

const drafts = new WeakMap<Playable, Map<string, Painting>>();

/** Small paintings of a game's sprites, for its menu to show until the sharp ones are ready. */
export function draftsOf(playable: Playable): Map<string, Painting> {
  const own = drafts.get(playable) ?? new Map<string, Painting>();
  drafts.set(playable, own);
  return own;
}
