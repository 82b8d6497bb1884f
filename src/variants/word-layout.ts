import * as v from 'valibot';

/** What a person has said about the text in the Words box. */
export const WordLayout = v.object({
  separator: v.optional(v.picklist(['mark', '\t', ';', ',', '|', 'none'])),
  columns: v.optional(v.array(v.picklist(['word', 'clue', 'skip']))),
  /** By the row's text, so that a choice follows its row. */
  headings: v.optional(v.record(v.string(), v.boolean())),
  alphabet: v.optional(v.pipe(v.string(), v.regex(/^\p{Ll}{2,50}$/u))),
  /** The list cannot be shared until its questions are answered. */
  unconfirmed: v.optional(v.boolean()),
});
export type WordLayout = v.InferOutput<typeof WordLayout>;
export type Role = NonNullable<WordLayout['columns']>[number];

export function awaitsConfirming(details: {
  typedWords?: string;
  wordLayout?: WordLayout;
}): boolean {
  return details.typedWords !== undefined && details.wordLayout?.unconfirmed === true;
}
