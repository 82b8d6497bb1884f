// A word game's `Levels` are its list of words, which may carry `levels` beside them. What is said
// here of words holds for a deck too.
import type { RunSetup } from '../contract/run';
import type { AnyLevel, Levels, LevelSpec } from './spec';

const NONE: readonly AnyLevel[] = [];

export const isList = (levels: Levels | undefined): levels is readonly AnyLevel[] =>
  Array.isArray(levels);

/** The levels alone, without any words. */
export function listOf(levels: Levels | undefined): readonly AnyLevel[] {
  return isList(levels) ? levels : levels && 'levels' in levels ? levels.levels : NONE;
}

/** The words alone, or no levels at all: what a run that is not on a level plays. */
export function withoutList(spec: LevelSpec, levels: Levels): Levels {
  if (isList(levels)) return [];
  if (!('levels' in levels)) return levels;
  const { levels: _list, ...words } = levels;
  return Object.keys(words).length > 0 ? (words as Levels) : spec.released;
}

/** The same words with other levels. The released words are left out, to keep links short. */
export function withList(spec: LevelSpec, levels: Levels, list: readonly AnyLevel[]): Levels {
  const words = withoutList(spec, levels);
  if (isList(words)) return list;
  if (list.length === 0) return words;
  const isReleased = JSON.stringify(words) === JSON.stringify(spec.released);
  return { ...(!isReleased && words), levels: list };
}

/** The level that a run plays alone, unless it is a released one. A replay holds only that level. */
export function loneLevelOf(setup: Pick<RunSetup, 'levels' | 'level'>): AnyLevel | undefined {
  const list = listOf(setup.levels);
  return setup.level ? list[(setup.level - 1) % list.length] : undefined;
}
