import type { RunSetup } from '../contract/run';
import type { TuningSchema } from '../tuning/schema';
import { isOneAtATime } from './choosable';
import { listOf, loneLevelOf, withList } from './list';
import { playsInTurn, type AnyLevel, type Levels, type LevelSpec } from './spec';

/** As much of a run's levels as its replay needs: of those played one at a time, only its own. */
export function levelsPlayed(
  spec: LevelSpec,
  setup: Pick<RunSetup, 'levels' | 'level'>,
): Levels | undefined {
  const { levels } = setup;
  if (!levels || playsInTurn(spec)) return levels;
  const level = loneLevelOf(setup);
  return withList(spec, levels, level ? [{ ...level, id: undefined }] : []);
}

/**
 * Levels less what does not affect play, for a hash. Those of a whole run keep their names, as they
 * do in the keys that earlier releases stored.
 */
export function levelRules(schema: TuningSchema, spec: LevelSpec, levels: Levels): Levels {
  const isNamed = !isOneAtATime(spec, levels);
  const list = listOf(levels).map((level): AnyLevel => {
    const values = Object.entries(level.values ?? {})
      .filter(([key]) => schema.fields[key]?.kind !== 'color')
      .sort(([one], [other]) => (one < other ? -1 : 1));
    const name = isNamed ? level.name : '';
    return { ...level, name, values: values.length > 0 ? Object.fromEntries(values) : undefined };
  });
  return withList(spec, levels, list);
}
