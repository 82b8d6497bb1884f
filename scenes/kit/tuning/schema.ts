import type { ModeId } from '../contract/entry';

export type TuningValue = number | boolean | string;

/** One mode's values and the palette, by key. */
export type TuningValues = Readonly<Record<string, TuningValue>>;

interface Described {
  readonly group: string;
  readonly label: string;
  /** One line for a designer who has not read the code. */
  readonly meaning: string;
  /** The value shapes the start of a run, so changing it restarts the run. */
  readonly restarts?: boolean;
}

/** A value that only one mode can tune. In the other it is fixed at `otherwise`. */
type Scope<Value> =
  | { readonly only?: undefined }
  | { readonly only: ModeId; readonly otherwise: Value };

interface Added<Value> {
  /** For a value added after a release: what it was, in effect, for recordings and links that lack it. */
  readonly legacy?: Value;
}

interface Range {
  /** A value in "ms" or "s" is rounded to whole ticks when it is used. */
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  /** The slider's step. A whole step allows whole numbers only. */
  readonly step: number;
}

export type NumberField = Described &
  Range &
  Scope<number> &
  Added<number> & { readonly kind: 'number' };
export type ToggleField = Described & Scope<boolean> & Added<boolean> & { readonly kind: 'toggle' };
/** The palette is shared by the modes; `only` hides a colour from the mode that does not show it. */
export type ColorField = Described & { readonly kind: 'color'; readonly only?: ModeId };
export type Field = NumberField | ToggleField | ColorField;
export type Fields = Readonly<Record<string, Field>>;

export type TuningOf<Of extends Fields> = {
  readonly [Key in keyof Of]: { number: number; toggle: boolean; color: string }[Of[Key]['kind']];
};

/** Values that are each in range but impossible together. */
export interface Conflict<Key = string> {
  /** The value to blame. */
  readonly key: Key;
  /** Completes "<key> is <value>, but …" and says what is allowed. */
  readonly but: string;
}

export interface TuningSchema {
  readonly fields: Fields;
  readonly conflicts: (tuning: TuningValues) => Conflict[];
}

export function number(field: Described & Range & Scope<number> & Added<number>): NumberField {
  return { kind: 'number', ...field };
}

export function toggle(field: Described & Scope<boolean> & Added<boolean>): ToggleField {
  return { kind: 'toggle', ...field };
}

export function color(label: string, meaning: string, only?: ModeId): ColorField {
  return { kind: 'color', group: 'Colours', label, meaning, only };
}

/** Marks a value as Deluxe's, with the value that switches its feature off in Classic. */
export function deluxeOnly<Value>(otherwise: Value): { only: ModeId; otherwise: Value } {
  return { only: 'deluxe', otherwise };
}

/** The pause between the end of a run and the dialog, in which the player sees why it ended. */
export const endDelay = number({
  group: 'Ending',
  label: 'End delay',
  meaning: 'How long the last moment stays on screen before the result is shown.',
  unit: 'ms',
  min: 0,
  max: 4000,
  step: 50,
});

/** `conflicts` lists one check per entry: `false` when it holds, else the conflict. */
export function defineSchema<Of extends Fields>(
  fields: Of,
  conflicts: (tuning: TuningOf<Of>) => (Conflict<keyof Of & string> | false)[] = () => [],
): TuningSchema {
  return {
    fields,
    conflicts: (tuning) => conflicts(tuning as TuningOf<Of>).filter((found) => found !== false),
  };
}

/** The fields that a designer can change in a mode. */
export function fieldsOf(schema: TuningSchema, mode: ModeId): [string, Field][] {
  return Object.entries(schema.fields).filter(([, { only }]) => !only || only === mode);
}

/** Those of the values that a mode can tune. The rest follow from the game, so links leave them out. */
export function tunableValues(schema: TuningSchema, mode: ModeId, all: TuningValues): TuningValues {
  const fields = new Map(fieldsOf(schema, mode));
  return Object.fromEntries(Object.entries(all).filter(([key]) => fields.has(key)));
}

/** Values from a recording or a link, with the `legacy` value of each field that it predates. */
export function withLegacyValues<Value>(
  schema: TuningSchema,
  mode: ModeId,
  values: Readonly<Record<string, Value>>,
): Record<string, Value | TuningValue> {
  const legacy = fieldsOf(schema, mode).flatMap(([key, field]) =>
    field.kind === 'color' || field.legacy === undefined ? [] : [[key, field.legacy] as const],
  );
  return { ...Object.fromEntries(legacy), ...values };
}
