// The checks of a level that need its game's schema and feats.
import type { ModeId } from '../contract/entry';
import type { Playable } from '../contract/playable';
import { checkTuning, showValue } from '../tuning/check';
import type { TuningValues } from '../tuning/schema';
import { describeProblem } from './check';
import { LIMITS, partsOfGoal } from './goal';
import { listOf } from './list';
import { levelsOnOffer } from './choosable';
import { levelSpecOf, playsInTurn, type AnyLevel, type LevelProblem, type Levels } from './spec';

type Game = Pick<Playable, 'schema' | 'levels' | 'feats'>;

/** The feats that a goal may ask for in a mode. */
export const featsOf = ({ feats = {} }: Game, mode: ModeId): string[] =>
  Object.keys(feats).filter((name) => (feats[name]?.only ?? mode) === mode);

/** Why a level of the right shape cannot be played over these values. */
export function fitProblems(
  game: Game,
  mode: ModeId,
  tuning: TuningValues,
  { values, goal, stars = [] }: AnyLevel,
): LevelProblem[] {
  const checked = values && checkTuning(game.schema, mode, values, tuning);
  const messages = checked && !checked.ok ? checked.problems.map(({ message }) => message) : [];
  for (const key of playsInTurn(levelSpecOf(game, mode)) ? Object.keys(values ?? {}) : []) {
    if (!game.schema.fields[key]?.restarts) continue;
    messages.push(`${key} is fixed when a run starts, so it cannot change from level to level.`);
  }
  // A game that names no feats may count any.
  const counts = ['score', 'seconds', ...featsOf(game, mode)];
  for (const [count] of goal && game.feats ? [goal, ...stars].map(partsOfGoal) : []) {
    if (counts.includes(count) || LIMITS.includes(count)) continue;
    messages.push(`It asks for ${showValue(count)}, but ${mode} counts ${counts.join(', ')}.`);
  }
  return messages.map((message) => ({ message }));
}

/** The same for each checked level that the mode plays, as lines that name the level. */
export function fitFaults(
  game: Game,
  mode: ModeId,
  tuning: TuningValues,
  levels: Levels | undefined,
): string[] {
  const { length } = listOf(levels);
  const offered = length > 0 ? levelsOnOffer(levelSpecOf(game, mode), { levels, tuning }) : [];
  return offered
    .filter(({ number }) => number <= length)
    .flatMap(({ number, level }) =>
      fitProblems(game, mode, tuning, level).map((problem) =>
        describeProblem({ ...problem, index: number - 1 }),
      ),
    );
}
