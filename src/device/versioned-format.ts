import * as v from 'valibot';
import type { Format } from './stored-value';

type Json = Record<string, unknown>;

/** Each field is `v.optional(schema, default)`, so adding one needs no new version. */
type Fields = Record<string, v.OptionalSchema<v.GenericSchema, {} | null>>;

export type Values<Shape extends Fields> = {
  readonly [Name in keyof Shape]: v.InferOutput<Shape[Name]>;
};

function isObject(json: unknown): json is Json {
  return typeof json === 'object' && json !== null && !Array.isArray(json);
}

/** The items of a damaged list, or the entries of a damaged record, that pass on their own. */
function soundParts(schema: v.GenericSchema, json: unknown): unknown {
  if (Array.isArray(json)) return json.filter((item) => v.is(schema, [item]));
  if (!isObject(json)) return undefined;
  const entries = Object.entries(json).filter(([name, part]) => v.is(schema, { [name]: part }));
  return Object.fromEntries(entries);
}

/**
 * `{ "version": n, ...fields }`, with each field checked on its own so that damage to one costs
 * no other. `upgrade` brings the JSON of an older version up to this one.
 */
export function versionedFormat<Shape extends Fields>(
  version: number,
  fields: Shape,
  upgrade: (json: Json, from: number) => Json = (json) => json,
): Format<Values<Shape>> {
  function readFields(json: Json): { value: Values<Shape>; sound: boolean } {
    // Fields that a later release added are carried along, so this one never erases them.
    const { version: _version, ...value } = json;
    let sound = true;
    for (const [name, schema] of Object.entries(fields)) {
      let result = v.safeParse(schema, json[name]);
      if (!result.success) {
        sound = false;
        result = v.safeParse(schema, soundParts(schema, json[name]));
      }
      value[name] = result.success ? result.output : v.getDefault(schema);
    }
    return { value: value as Values<Shape>, sound };
  }

  const empty = readFields({}).value;
  return {
    empty,
    encode: (value) => ({ version, ...value }),
    decode(json) {
      if (!isObject(json)) return { value: empty, problem: 'damaged' };
      const stored = Number.isInteger(json.version) ? Number(json.version) : 0;
      const older = stored > 0 && stored < version;
      const { value, sound } = readFields(older ? upgrade(json, stored) : json);
      if (stored > version) return { value, problem: 'newer' };
      return sound && stored > 0 ? { value } : { value, problem: 'damaged' };
    },
  };
}
