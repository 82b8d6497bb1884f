import type { Playable } from '#kit/contract/playable.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { levelsToCarry } from '#kit/levels/check.ts';
import { readLevelsFile } from '#kit/levels/file.ts';
import { levelRules, levelsPlayed } from '#kit/levels/played.ts';
import { levelSpecOf, type Levels } from '#kit/levels/spec.ts';
import { hashText } from '#kit/run/random.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import { fieldsOf, type TuningSchema } from '#kit/tuning/schema.ts';

/** Colours are left out, and so is a value at its `legacy`, so that the result outlasts a release. */
function ruleValues(
  schema: TuningSchema,
  { mode, tuning }: Pick<RunSetup, 'mode' | 'tuning'>,
): string[] {
  return fieldsOf(schema, mode)
    .filter(([key, field]) => field.kind !== 'color' && tuning[key] !== field.legacy)
    .map(([key]) => `${key}=${String(tuning[key])}`)
    .sort();
}

function ownLevelRules(
  data: Pick<Playable, 'schema' | 'levels'>,
  mode: RunSetup['mode'],
  levels: Levels | undefined,
): Levels | undefined {
  const spec = levelSpecOf(data, mode);
  return levels && levelsToCarry(spec, levelRules(data.schema, spec, levels));
}

/** A variant's one identity: a hash of whatever affects its play. It is part of stored keys. */
export function identityOf(
  data: Pick<Playable, 'schema' | 'levels'>,
  { mode, options, tuning, levels }: Pick<RunSetup, 'mode' | 'options' | 'tuning' | 'levels'>,
): string {
  const values = ruleValues(data.schema, { mode, tuning });
  const chosen = Object.entries(options).map(([id, value]) => `${id}:${value}`);
  const own = ownLevelRules(data, mode, levels);
  return hashText(JSON.stringify([mode, [...values, ...chosen].sort(), own])).toString(36);
}

/** The end of a challenge's stored key, if it is on other values or levels than the game's own. */
export function customRulesOf(playable: Playable, setup: RunSetup): string | undefined {
  const { schema, tuningFile } = playable;
  const { gameId, mode } = setup;
  const spec = levelSpecOf(playable, mode);
  const tuning = readTuningFile(gameId, schema, tuningFile, mode);
  const rulesOf = (levels: Levels | undefined): Levels | undefined =>
    ownLevelRules(playable, mode, levelsPlayed(spec, { levels, level: setup.level }));
  const stock = rulesOf(readLevelsFile(gameId, spec));
  const own = JSON.stringify([ruleValues(schema, { mode, tuning }), stock]);
  const played = JSON.stringify([ruleValues(schema, setup), rulesOf(setup.levels)]);
  return played === own ? undefined : hashText(played).toString(36);
}
