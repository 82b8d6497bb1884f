import { checkTuning } from '#kit/tuning/check.ts';
import { fieldsOf, type NumberField, type TuningValues } from '#kit/tuning/schema.ts';
import type { TuningTarget } from '../editor/draft';

export type Rules = Pick<TuningTarget, 'schema' | 'mode'>;
export type NumberEntry = readonly [key: string, field: NumberField];
export type Way = 1 | -1;
export const WAYS: readonly Way[] = [-1, 1];

/** One value's part in a path. */
export interface Move {
  readonly entry: NumberEntry;
  readonly to: number;
  /** How fast it moves beside the others, in shares of its range. */
  readonly pace: number;
}

export function numberFields({ schema, mode }: Rules): NumberEntry[] {
  return fieldsOf(schema, mode).flatMap(([key, field]) =>
    field.kind === 'number' ? [[key, field] as const] : [],
  );
}

/** Removes the noise of floating point, as in 0.30000000000000004. */
function tidy(value: number): number {
  return Number(value.toFixed(6));
}

/** The slider's positions. */
export function stepsOf({ min, max, step }: NumberField): number[] {
  const count = Math.floor(tidy((max - min) / step)) + 1;
  return Array.from({ length: count }, (_, index) => tidy(min + index * step));
}

/** The slider's positions after `from` and up to `to`, in that order. */
function stepsBetween(field: NumberField, from: number, to: number): number[] {
  const steps = stepsOf(field);
  return to > from
    ? steps.filter((value) => value > from && value <= to)
    : steps.filter((value) => value < from && value >= to).reverse();
}

/** Undefined if the schema does not allow it. */
export function withValue(
  { schema, mode }: Rules,
  values: TuningValues,
  key: string,
  value: number,
): TuningValues | undefined {
  const checked = checkTuning(schema, mode, { [key]: value }, values);
  return checked.ok ? checked.values : undefined;
}

/** One value moved by a share of its range, or as far as the schema allows. */
export function moved(
  rules: Rules,
  values: TuningValues,
  [key, field]: NumberEntry,
  share: number,
): TuningValues | undefined {
  const steps = stepsBetween(field, Number(values[key]), share * Infinity);
  const count = Math.max(1, Math.round((Math.abs(share) * (field.max - field.min)) / field.step));
  for (const value of steps.slice(0, count).reverse()) {
    const allowed = withValue(rules, values, key, value);
    if (allowed) return allowed;
  }
  return undefined;
}

/** Allowed tunings that lead away from `start`, each one slider step from the one before. */
export function pathFrom(
  rules: Rules,
  start: TuningValues,
  moves: readonly Move[],
): TuningValues[] {
  const steps = moves.flatMap(({ entry: [key, field], to, pace }) => {
    const from = Number(start[key]);
    return stepsBetween(field, from, to).map((value) => ({
      key,
      value,
      due: Math.abs(value - from) / (field.max - field.min) / pace,
    }));
  });
  const path = [start];
  for (const { key, value } of steps.sort((one, other) => one.due - other.due)) {
    const next = withValue(rules, path.at(-1) ?? start, key, value);
    if (next) path.push(next);
  }
  return path;
}

/** The value in which two neighbours on a path differ. */
export function differingField(
  rules: Rules,
  one: TuningValues,
  other: TuningValues,
): NumberEntry | undefined {
  return numberFields(rules).find(([key]) => one[key] !== other[key]);
}

/** Between two neighbours on a path: a whole number where the schema needs one, else to a tenth of a step. */
export function halfway(
  rules: Rules,
  one: TuningValues,
  other: TuningValues,
): TuningValues | undefined {
  const entry = differingField(rules, one, other);
  if (!entry) return undefined;
  const [key, { step }] = entry;
  const grain = Number.isInteger(step) ? 1 : step / 10;
  const value = tidy(Math.round((Number(one[key]) + Number(other[key])) / 2 / grain) * grain);
  if (value === one[key] || value === other[key]) return undefined;
  return withValue(rules, one, key, value);
}
