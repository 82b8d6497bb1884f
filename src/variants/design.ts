import * as v from 'valibot';
import { MODE_IDS } from '#kit/contract/entry.ts';
import type { Look } from '#kit/look/look.ts';
import { readLook } from '#kit/look/read-look.ts';
import {
  DIFFICULTIES,
  MAX_VARIANT_AUTHOR,
  MAX_VARIANT_OBJECTIVE,
  MAX_VARIANT_DESCRIPTION,
  MAX_VARIANT_NAME,
} from './variant';
import { WordLayout } from './word-layout';

const CheckedLook = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }): Look | undefined => {
    try {
      return readLook(dataset.value);
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  }),
);

const DETAILS = {
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_NAME)), ''),
  description: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_DESCRIPTION)), ''),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  author: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_AUTHOR))),
  objective: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_OBJECTIVE))),
  look: v.optional(CheckedLook),
  options: v.optional(v.record(v.string(), v.pipe(v.string(), v.maxLength(100))), {}),
  /** The Words box as it was typed, with the words that cannot be played. */
  typedWords: v.optional(v.string()),
  wordLayout: v.optional(WordLayout),
};
/** The parts of a design that are neither values nor levels. */
export type Details = v.InferOutput<v.ObjectSchema<typeof DETAILS, undefined>>;

/** Names every part, so that laying it over other details clears them. */
export const NO_DETAILS = Object.fromEntries(
  Object.entries(DETAILS).map(([name, schema]) => [name, v.getDefault(schema)]),
) as Details;

type SharedDetails = Omit<Details, 'typedWords' | 'wordLayout'>;

/** The details that a design and a variant have in common. */
export function sharedDetails(from: SharedDetails): SharedDetails {
  const { name, description, difficulty, author, objective, look, options } = from;
  return { name, description, difficulty, author, objective, look, options };
}

/** A variant as it is edited, faults and all. Fields that a later release adds are carried along. */
export const Design = v.looseObject({
  version: v.literal(1),
  id: v.string(),
  /** Of two copies of a design, the later one wins. */
  editedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  game: v.string(),
  mode: v.picklist(MODE_IDS),
  values: v.record(v.string(), v.union([v.number(), v.boolean(), v.string()])),
  levels: v.optional(v.unknown()),
  details: v.looseObject(DETAILS),
  /** An empty record stays, so that no older copy brings the design back. */
  isDeleted: v.optional(v.boolean()),
});
export type Design = v.InferOutput<typeof Design>;
export type Contents = Pick<
  Design,
  'game' | 'mode' | 'values' | 'levels' | 'details' | 'isDeleted'
>;

export const titleOf = ({ details }: Design): string => details.name.trim() || 'Untitled';
