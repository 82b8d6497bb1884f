import type { ModeId } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { Feats } from '#kit/levels/goal.ts';
import type { LevelSpec } from '#kit/levels/spec.ts';
import { checkTuning } from '#kit/tuning/check.ts';
import { tunableValues, type TuningSchema, type TuningValues } from '#kit/tuning/schema.ts';

/** What is being tuned. */
export interface TuningTarget {
  readonly gameId: string;
  readonly mode: ModeId;
  readonly schema: TuningSchema;
  readonly levelSpec: LevelSpec;
  readonly feats?: Feats;
}

/** What a level's values and goal are checked against. */
export function gameDataOf({
  schema,
  levelSpec,
  feats,
}: TuningTarget): Pick<Playable, 'schema' | 'levels' | 'feats'> {
  return { schema, levels: levelSpec, feats };
}

/** The entries of `values` that `base` lacks or has otherwise. */
export function changesFrom(base: TuningValues, values: TuningValues): TuningValues {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== base[key]));
}

/** The last good tuning, moved as far towards the draft as it can go and stay good. */
export function settle(
  subject: TuningTarget,
  lastGood: TuningValues,
  draft: TuningValues,
): TuningValues {
  const { schema, mode } = subject;
  const wanted = changesFrom(lastGood, tunableValues(schema, mode, draft));
  if (Object.keys(wanted).length === 0) return lastGood;
  const whole = checkTuning(schema, mode, wanted, lastGood);
  if (whole.ok) return whole.values;

  // Values that only work together must not be lost because of some other value.
  const blamed = new Set(whole.problems.map(({ key }) => key));
  const changes = Object.entries(wanted);
  const tries = [changes.filter(([key]) => !blamed.has(key)), ...changes.map((one) => [one])];
  for (const tried of tries.filter(({ length }) => length > 0)) {
    const checked = checkTuning(schema, mode, Object.fromEntries(tried), lastGood);
    if (checked.ok) return settle(subject, checked.values, draft);
  }
  return lastGood;
}

/** Why each value of the draft that is not running was held back. */
export function heldBack(
  { schema, mode }: TuningTarget,
  running: TuningValues,
  draft: TuningValues,
): Map<string, string> {
  return new Map(
    Object.entries(changesFrom(running, draft)).map(([key, value]) => {
      const checked = checkTuning(schema, mode, { [key]: value }, running);
      return [key, checked.ok ? '' : checked.problems.map(({ message }) => message).join(' ')];
    }),
  );
}
