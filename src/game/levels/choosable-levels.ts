import type { Playable } from '#kit/contract/playable.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { levelsOfRun, parOf } from '#kit/levels/progress.ts';
import { levelSpecOf } from '#kit/levels/spec.ts';
import type { Sprite } from '#kit/stage/art.ts';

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
