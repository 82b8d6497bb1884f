import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import type { Levels } from '#kit/levels/spec.ts';
import { isTooDeep } from '#lib/json-depth.ts';
import {
  DIFFICULTIES,
  MAX_VARIANT_AUTHOR,
  MAX_VARIANT_OBJECTIVE,
  MAX_VARIANT_DESCRIPTION,
  MAX_VARIANT_NAME,
} from '#variants/variant.ts';
import { ReplayError } from './faults';
import { MAX_INPUT_NAMES, MAX_TICKS, MAX_TUNING_CHANGES } from './limits';

const word = v.pipe(v.string(), v.maxLength(100));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const tuningValue = v.union([v.pipe(v.number(), v.finite()), v.boolean(), word]);

// Unknown fields are ignored, so a later release can add one that playback does not need.
const headerSchema = v.object({
  game: word,
  rules: count,
  mode: word,
  seed: v.pipe(word, v.nonEmpty()),
  ticks: count,
  score: count,
  name: v.optional(word),
  assisted: v.optional(v.boolean()),
  options: v.record(word, word),
  inputs: v.pipe(v.array(word), v.maxLength(MAX_INPUT_NAMES)),
  changes: v.optional(
    v.pipe(v.array(v.strictTuple([count, word, tuningValue])), v.maxLength(MAX_TUNING_CHANGES)),
  ),
  tuning: v.record(word, tuningValue),
  /** Only the game knows its tiles, so `fitToGame` checks these. */
  levels: v.optional(v.custom<Levels>((json) => typeof json === 'object' && json !== null)),
  level: v.optional(count),
  variant: v.optional(
    v.object({
      name: v.pipe(v.string(), v.maxLength(2 * MAX_VARIANT_NAME)),
      description: v.pipe(v.string(), v.maxLength(2 * MAX_VARIANT_DESCRIPTION)),
      difficulty: v.optional(v.picklist(DIFFICULTIES)),
      author: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_AUTHOR))),
      objective: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_OBJECTIVE))),
    }),
  ),
  /** Playback does not need it, so it is checked only when it is shown. */
  look: v.optional(v.unknown()),
});

export type Header = v.InferOutput<typeof headerSchema>;

/** Both writing and reading go through this, so that nothing is written that cannot be read. */
export function checkHeader(json: unknown): Header {
  const parsed = v.safeParse(headerSchema, json, { abortEarly: true });
  if (!parsed.success) throw new ReplayError('malformed');
  const { ticks, changes = [] } = parsed.output;
  if (ticks > MAX_TICKS) throw new ReplayError('too-long');
  // Before the first tick, a change is part of the starting values.
  const inOrder = changes.every(([tick], index) => tick >= (changes[index - 1]?.[0] ?? 1));
  if (!inOrder || (changes.at(-1)?.[0] ?? 0) > ticks) throw new ReplayError('malformed');
  return parsed.output;
}

export function readHeader(bytes: Uint8Array): Header {
  let json: unknown;
  try {
    json = JSON.parse(strFromU8(bytes));
  } catch {
    throw new ReplayError('malformed');
  }
  if (isTooDeep(json)) throw new ReplayError('malformed');
  return checkHeader(json);
}
