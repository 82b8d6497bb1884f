import { fitProblems } from '#kit/levels/fit.ts';
import { levelProblems } from '#kit/levels/read-grid.ts';
import type { AnyLevel, LevelProblem } from '#kit/levels/spec.ts';
import { checkTuning } from '#kit/tuning/check.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { gameDataOf } from '../editor/draft';
import type { Editor } from '../editor/use-editor';

/** Why a level cannot be played with the design's values. */
export function problemsOf({ subject, running }: Editor, level: AnyLevel): LevelProblem[] {
  return [
    ...levelProblems(subject.levelSpec, level),
    ...fitProblems(gameDataOf(subject), subject.mode, running, level),
  ];
}

/** Pictures are kept by their tuning, so the same values must give the same object. */
const laid = new WeakMap<TuningValues, { running: TuningValues; tuning: TuningValues }>();

/** The values to draw a level with: its own over the design's, unless they are at fault. */
export function tuningOf({ subject, running }: Editor, { values }: AnyLevel): TuningValues {
  if (!values) return running;
  const known = laid.get(values);
  if (known?.running === running) return known.tuning;
  const checked = checkTuning(subject.schema, subject.mode, values, running);
  const tuning = checked.ok ? checked.values : running;
  laid.set(values, { running, tuning });
  return tuning;
}
