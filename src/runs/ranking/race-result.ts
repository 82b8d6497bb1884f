import * as v from 'valibot';

/** In characters. A longer replay would take too much of the progress store, so it has no Rematch. */
export const LONGEST_REMATCH = 20_000;

const score = v.pipe(v.number(), v.finite());
const text = v.pipe(v.string(), v.maxLength(LONGEST_REMATCH));

/** How a race against a person's run or a bot ended. It is stored. */
export const raceResultSchema = v.object({
  runId: v.string(),
  gameId: v.string(),
  /** The mode, and any variant or level. */
  label: v.string(),
  /** Empty for a link that had no name. */
  rival: v.string(),
  isBot: v.boolean(),
  score,
  rivalScore: score,
  /** In ticks, for a timed run. They are shown in place of the scores. */
  times: v.optional(v.object({ own: v.optional(score), rival: v.optional(score) })),
  outcome: v.picklist(['win', 'loss', 'draw']),
  assisted: v.boolean(),
  /** The address that races the same rival again, and a replay too long to be part of it. */
  rematch: v.optional(
    v.object({ to: v.pipe(text, v.regex(/^\/games\/[\w-]+([?#]|$)/)), replay: v.optional(text) }),
  ),
});

export type RaceResult = v.InferOutput<typeof raceResultSchema>;
