import type { ModeId } from '../contract/entry';
import { fieldsOf, type Field, type TuningSchema, type TuningValues } from './schema';
import { nearestName } from './suggest';

export interface Problem {
  readonly key: string;
  /** Names the field, its value and what is allowed. */
  readonly message: string;
}

export type Checked =
  | { readonly ok: true; readonly values: TuningValues }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** Past these, unknown names are only counted. */
const MOST_UNKNOWN_NAMES = 3;

function allowed(field: Field): string {
  if (field.kind === 'color') return 'a colour such as "#ff8800"';
  if (field.kind === 'toggle') return 'true or false';
  const sort = Number.isInteger(field.step) ? 'a whole number' : 'a number';
  return `${sort} from ${field.min} to ${field.max}${field.unit && ` (${field.unit})`}`;
}

function fits(field: Field, value: unknown): boolean {
  if (field.kind === 'color') return typeof value === 'string' && /^#[\da-f]{6}$/i.test(value);
  if (field.kind === 'toggle') return typeof value === 'boolean';
  if (typeof value !== 'number' || !(value >= field.min && value <= field.max)) return false;
  return Number.isInteger(value) || !Number.isInteger(field.step);
}

export function showValue(value: unknown): string {
  if (value === undefined) return 'missing';
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function stateValue(key: string, value: unknown, but: string): string {
  return `${key.slice(0, 40)} is ${showValue(value)}, but ${but}`;
}

function whyUnknown(schema: TuningSchema, mode: ModeId, key: string, listsNames: boolean): string {
  const owner = schema.fields[key]?.only;
  if (owner) return `only ${owner} has that value.`;
  const names = fieldsOf(schema, mode).map(([name]) => name);
  const meant = nearestName(key, names);
  const fault = `${mode} has no such value.`;
  if (meant) return `${fault} Did you mean ${meant}?`;
  return listsNames ? `${fault} It has: ${names.join(', ')}.` : fault;
}

/** The values that a mode cannot tune, as its scene sees them. */
function fixedValues(schema: TuningSchema, mode: ModeId): TuningValues {
  return Object.fromEntries(
    Object.entries(schema.fields).flatMap(([key, field]) =>
      field.only && field.only !== mode && 'otherwise' in field ? [[key, field.otherwise]] : [],
    ),
  );
}

/**
 * Lays `changes` over a mode's `base` values and checks the whole.
 * Only values that the mode can tune may be changed.
 */
export function checkTuning(
  schema: TuningSchema,
  mode: ModeId,
  changes: Readonly<Record<string, unknown>>,
  base: TuningValues = {},
): Checked {
  const tunable = new Map(fieldsOf(schema, mode));
  const values: Record<string, unknown> = { ...base, ...changes, ...fixedValues(schema, mode) };
  const problem = (key: string, value: unknown, but: string): Problem => ({
    key,
    message: stateValue(key, value, `${but}.`),
  });

  const problems: Problem[] = [];
  const unknown = Object.keys(changes).filter((key) => !tunable.has(key));
  for (const key of unknown.slice(0, MOST_UNKNOWN_NAMES)) {
    const why = whyUnknown(schema, mode, key, key === unknown[0]);
    problems.push({ key, message: stateValue(key, changes[key], why) });
  }
  const next = unknown[MOST_UNKNOWN_NAMES];
  if (next !== undefined) {
    const rest = `${next.slice(0, 40)} is not a value of ${mode} either`;
    problems.push({ key: next, message: `${rest}: ${unknown.length} names are unknown in all.` });
  }
  for (const [key, field] of tunable) {
    if (fits(field, values[key])) continue;
    problems.push(problem(key, values[key], `it must be ${allowed(field)}`));
  }
  if (problems.length > 0) return { ok: false, problems };

  const valid = values as TuningValues;
  const conflicts = schema.conflicts(valid).map(({ key, but }) => problem(key, valid[key], but));
  return conflicts.length > 0 ? { ok: false, problems: conflicts } : { ok: true, values: valid };
}
