// A visitor has no recorded scores. The tab remembers them, for a sign-in that is made in it.
import * as v from 'valibot';
import { count, summarySchema } from '#runs/record/schema.ts';
import { verdictSchema } from './progress/finish';

const PREFIX = 'gamebar_visit:';
const VERSION = 1;

const levelSchema = v.object({
  number: count,
  cleared: v.boolean(),
  ticks: count,
  par: count,
  score: count,
  livesLost: count,
  stars: v.optional(count),
  lostAt: v.array(v.object({ x: v.number(), y: v.number() })),
});

const runSchema = v.object({
  at: v.optional(count, () => Date.now()),
  record: summarySchema,
  replay: v.string(),
  /** The key of the board that it is compared on. */
  board: v.optional(v.string()),
  verdict: v.optional(verdictSchema, {}),
  result: v.looseObject({
    outcome: v.picklist(['win', 'loss', 'draw', 'timeout']),
    reason: v.string(),
    score: count,
    ticks: count,
    tieBreak: v.number(),
    timed: v.optional(v.boolean()),
    unfinished: v.optional(v.boolean()),
    feats: v.record(v.string(), v.number()),
    assisted: v.boolean(),
    levels: v.optional(v.array(levelSchema)),
  }),
});
const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), ...runSchema.entries }),
);

export type VisitRun = v.InferOutput<typeof runSchema>;

/** By run id. It lasts until a reload where session storage is blocked or full. */
const runs = new Map<string, VisitRun>();

function withSession(act: (storage: Storage) => void): void {
  try {
    act(sessionStorage);
  } catch {
    // `runs` still has them.
  }
}

/** Ignores anything that is not a finished run. */
export function rememberRun(json: unknown): void {
  const { success, output: run } = v.safeParse(runSchema, json);
  if (!success) return;
  runs.set(run.record.id, run);
  const text = JSON.stringify({ version: VERSION, ...run });
  withSession((storage) => storage.setItem(PREFIX + run.record.id, text));
}

/** Oldest first. */
export function visitRuns(): VisitRun[] {
  withSession((storage) => {
    for (const key of Object.keys(storage)) {
      if (!key.startsWith(PREFIX) || runs.has(key.slice(PREFIX.length))) continue;
      const { success, output: run } = v.safeParse(storedSchema, storage.getItem(key));
      if (success) runs.set(run.record.id, run);
    }
  });
  return [...runs.values()].sort((a, b) => a.at - b.at);
}

export function forgetRun({ record: { id } }: VisitRun): void {
  runs.delete(id);
  withSession((storage) => storage.removeItem(PREFIX + id));
}
