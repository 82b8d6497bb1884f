import { MODE_NAMES, type GameEntry } from '#kit/contract/entry.ts';
import { modeOf, pickOptions } from '#kit/contract/modes.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { Recording, RunLog, RunSetup } from '#kit/contract/run.ts';
import { checkLevels, describeProblem, levelsToCarry } from '#kit/levels/check.ts';
import { levelsOnOffer } from '#kit/levels/choosable.ts';
import { fitFaults } from '#kit/levels/fit.ts';
import { levelsPlayed } from '#kit/levels/played.ts';
import { levelSpecOf, MAX_LEVELS, type LevelSpec } from '#kit/levels/spec.ts';
import { checkTuning } from '#kit/tuning/check.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import { tunableValues, withLegacyValues } from '#kit/tuning/schema.ts';
import { customRulesOf } from '#variants/identity.ts';

export type Fit =
  | { readonly ok: true; readonly recording: Recording; readonly tuned: boolean }
  /** `obstacle` is a sentence for the player. */
  | { readonly ok: false; readonly obstacle: string };

/** What stands in the way of playback and can be seen without loading the game. */
export function rulesObstacle(game: GameEntry, setup: RunSetup): string | undefined {
  const { rulesVersion, mode, options } = setup;
  if (rulesVersion !== game.rulesVersion) {
    const age = rulesVersion < game.rulesVersion ? 'earlier' : 'newer';
    return `It was made under ${age} rules: version ${rulesVersion}, where ${game.title} here has version ${game.rulesVersion}.`;
  }
  if (!game.modes[mode]) return `${game.title} has no ${MODE_NAMES[mode]} mode here.`;
  const offered = pickOptions(modeOf(game, mode), options);
  const gone = Object.keys(offered).find((id) => id in options && options[id] !== offered[id]);
  return gone && `It sets ${gone} to “${options[gone]}”, which ${game.title} does not offer here.`;
}

/** Why the levels that a run plays do not go with these values. */
function levelFault(
  playable: Playable,
  setup: RunSetup,
  tuning = setup.tuning,
): string | undefined {
  const { mode } = setup;
  return fitFaults(playable, mode, tuning, levelsPlayed(levelSpecOf(playable, mode), setup))[0];
}

/** Values that change in one tick are checked together, since one alone may conflict. */
function liveChangeProblem(
  playable: Playable,
  setup: RunSetup,
  log: RunLog['tuning'],
): string | undefined {
  const { schema } = playable;
  const { mode, tuning } = setup;
  let values = tuning;
  let changes: [string, unknown][] = [];
  for (const [index, [tick, key, value]] of log.entries()) {
    if (schema.fields[key]?.restarts) return `${key} changes mid-run, but is fixed at the start.`;
    changes.push([key, value]);
    if (log[index + 1]?.[0] === tick) continue;
    const checked = checkTuning(schema, mode, Object.fromEntries(changes), values);
    if (!checked.ok) return checked.problems[0]?.message;
    values = checked.values;
    const misfit = levelFault(playable, setup, values);
    if (misfit) return misfit;
    changes = [];
  }
  return undefined;
}

/** The setup with its levels checked, or what is wrong with them. */
function fitLevels(spec: LevelSpec, setup: RunSetup): RunSetup | string {
  const { levels, level, ...rest } = setup;
  const checked = levels && checkLevels(spec, levels);
  if (checked && !checked.ok) return checked.problems.slice(0, 1).map(describeProblem).join();
  // A run that is on no level has none that could be played one at a time.
  const played = checked && (level ? checked.levels : levelsPlayed(spec, checked));
  const own = played && levelsToCarry(spec, played);
  const fitted = { ...rest, ...(own && { levels: own }) };
  if (level === undefined) return fitted;
  const offered = levelsOnOffer(spec, { ...fitted, level: Math.min(level, MAX_LEVELS) });
  const exists = offered.some(({ number }) => number === level);
  return exists ? { ...fitted, level } : `There is no level ${level}.`;
}

/**
 * Makes an untrusted recording safe to run. A value that the game has gained since takes its
 * `legacy` value, a new option its default, and whatever the game has lost is dropped.
 */
export function fitToGame(game: GameEntry, playable: Playable, recording: Recording): Fit {
  const obstacle = rulesObstacle(game, recording.setup);
  if (obstacle) return { ok: false, obstacle };
  const refuse = (problem?: string): Fit => ({
    ok: false,
    obstacle: `Its tuning is not allowed here: ${problem}`,
  });

  const { schema, tuningFile } = playable;
  const { mode, options, tuning } = recording.setup;
  const defaults = readTuningFile(game.id, schema, tuningFile, mode);
  const recorded = withLegacyValues(schema, mode, tunableValues(schema, mode, tuning));
  const checked = checkTuning(schema, mode, recorded, defaults);
  if (!checked.ok) return refuse(checked.problems[0]?.message);

  const spec = levelSpecOf(playable, mode);
  const setup = fitLevels(spec, {
    ...recording.setup,
    options: pickOptions(modeOf(game, mode), options),
    tuning: checked.values,
  });
  if (typeof setup === 'string') {
    return { ok: false, obstacle: `Its levels are not allowed here: ${setup}` };
  }
  const misfit = levelFault(playable, setup);
  if (misfit) return { ok: false, obstacle: `Its levels are not allowed here: ${misfit}` };
  const problem = liveChangeProblem(playable, setup, recording.log.tuning);
  if (problem) return refuse(problem);
  const tuned = customRulesOf(playable, setup) !== undefined || recording.log.tuning.length > 0;
  return { ok: true, recording: { ...recording, setup }, tuned };
}
