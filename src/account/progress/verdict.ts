import * as v from 'valibot';
import type { Day } from '#lib/days.ts';
import { raceResultSchema } from '#runs/ranking/race-result.ts';
import { merge } from './merge';
import { medalSchema, type Progress } from './schema';

/** What is decided after a finish has been counted: who won the race, or which medal was won. */
export const verdictSchema = v.object({
  race: v.optional(raceResultSchema),
  medal: v.optional(medalSchema),
});
export type Verdict = v.InferOutput<typeof verdictSchema>;

/** `day` is that of the daily challenge, if the run counts for one. */
export function withVerdict(
  progress: Progress,
  { race, medal }: Verdict,
  now: number,
  day?: Day,
): Progress {
  const isNew = race && !progress.races.some(({ runId }) => runId === race.runId);
  const races = isNew ? [{ ...race, at: now }] : [];
  return merge(progress, { races, medals: day && medal ? { [day]: medal } : {} }, now);
}
