import { levelIdOf } from './ids';
import type { Playable } from '../contract/playable';
import type { RunSetup } from '../contract/run';
import { levelsOfRun, parOf } from './progress';
import { levelSpecOf } from './spec';
import type { Sprite } from '../stage/art';

export interface ChoosableLevel {
  readonly id: string;
  readonly number: number;
  readonly name: string;
  readonly par: number;
  readonly draw: () => Sprite;
}

/** The levels of a whole run on this setup. A run of only one offers no choice, and has none. */
export function choosableLevels(playable: Playable, setup: RunSetup): ChoosableLevel[] {
  const spec = levelSpecOf(playable, setup.mode);
  if (spec?.kind !== 'grid') return [];
  const levels = levelsOfRun(spec, setup).map(({ number, level }) => ({
    id: levelIdOf(setup.levels, number),
    number,
    name: level.name,
    par: parOf(spec, level, number, setup.tuning),
    draw: () => spec.draw(level, setup.tuning),
  }));
  return levels.length > 1 ? levels : [];
}
