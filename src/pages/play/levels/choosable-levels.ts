import type { Playable } from '../../../../scenes/kit/contract/playable';
import type { RunSetup } from '../../../../scenes/kit/contract/run';
import { levelsOfRun, parOf } from '../../../../scenes/kit/levels/progress';
import { levelSpecOf } from '../../../../scenes/kit/levels/spec';
import type { Sprite } from '../../../../scenes/kit/stage/art';

export interface ChoosableLevel {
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
    number,
    name: level.name,
    par: parOf(spec, level, number, setup.tuning),
    draw: () => spec.draw(level, setup.tuning),
  }));
  return levels.length > 1 ? levels : [];
}
