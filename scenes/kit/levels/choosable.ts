import type { Playable } from '../contract/playable';
import type { RunSetup } from '../contract/run';
import type { Sprite } from '../stage/art';
import { readTuningFile } from '../tuning/file';
import { readLevelsFile } from './file';
import { levelIdOf } from './ids';
import { listOf } from './list';
import { levelsOfRun, parOf } from './progress';
import {
  hasGrid,
  levelSpecOf,
  playsInTurn,
  type AnyLevel,
  type Levels,
  type LevelSpec,
} from './spec';

export interface ChoosableLevel extends Pick<AnyLevel, 'name' | 'goal' | 'stars' | 'rows'> {
  readonly id: string;
  readonly number: number;
  /** Only for a level that the game itself clears, and not a goal. */
  readonly par?: number;
  /** The run's values, with the level's own over them. */
  readonly tuning: RunSetup['tuning'];
  /** Only for a level with a grid. */
  readonly draw?: (own?: Playable['art']) => Sprite;
}

/** Whether there are levels here that no whole run goes through. */
export function isOneAtATime(spec: LevelSpec, levels: Levels | undefined): boolean {
  return listOf(levels).some(({ goal }) => goal || !playsInTurn(spec));
}

/** Whether a variant with this setup's levels opens on them, and has no other run. */
export function opensOnLevels(playable: Playable, { mode, levels }: RunSetup): boolean {
  return isOneAtATime(levelSpecOf(playable, mode), levels);
}

/** The levels that may be played alone, in order, each with its number. */
export function levelsOnOffer(
  spec: LevelSpec,
  setup: Pick<RunSetup, 'levels' | 'tuning' | 'level'>,
): { number: number; level: AnyLevel }[] {
  if (playsInTurn(spec) && !isOneAtATime(spec, setup.levels)) return levelsOfRun(spec, setup);
  const list = listOf(setup.levels);
  const first = (list.length === 1 && !playsInTurn(spec) && setup.level) || 1;
  return list.map((level, place) => ({ number: first + place, level }));
}

/** The file's levels were made for the game's own values, so they go with no others. */
function stockLevels(playable: Playable, { gameId, mode, tuning }: RunSetup): Levels | undefined {
  const { schema, tuningFile } = playable;
  const own = readTuningFile(gameId, schema, tuningFile, mode);
  const isOwn = Object.entries(schema.fields).every(
    ([key, { kind }]) => kind === 'color' || tuning[key] === own[key],
  );
  return isOwn ? readLevelsFile(gameId, levelSpecOf(playable, mode)) : undefined;
}

/** The levels that go with a run. A whole run of only one offers no choice. */
export function choosableLevels(playable: Playable, setup: RunSetup): ChoosableLevel[] {
  const spec = levelSpecOf(playable, setup.mode);
  const hasList = playsInTurn(spec) || listOf(setup.levels).length > 0;
  const levels = hasList ? setup.levels : stockLevels(playable, setup);
  const offered = levelsOnOffer(spec, { ...setup, levels }).map(({ number, level }) => {
    const tuning = { ...setup.tuning, ...level.values };
    const grid = spec.kind === 'grid' &&
      hasGrid(level) && {
        draw: (own?: Playable['art']) => spec.draw(level, tuning, own),
        par: playsInTurn(spec) && !level.goal ? parOf(spec, level, number, tuning) : undefined,
      };
    return { ...level, id: levelIdOf(levels, number), number, tuning, ...grid };
  });
  return offered.length > 1 || isOneAtATime(spec, levels) ? offered : [];
}
