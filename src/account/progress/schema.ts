import * as v from 'valibot';
import { MODE_IDS } from '#kit/contract/entry.ts';
import { isDay } from '#lib/days.ts';
import { raceResultSchema } from '#runs/ranking/race-result.ts';

const amount = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, up to the year 9999. */
export const timeSchema = v.pipe(count, v.maxValue(Date.UTC(9999, 0)));
const day = v.pipe(v.string(), v.check(isDay, 'Expected a date'));
const names = v.pipe(v.array(v.string()), v.readonly());
const table = <Value extends v.GenericSchema>(
  value: Value,
): v.RecordSchema<v.StringSchema<undefined>, Value, undefined> => v.record(v.string(), value);

const details = v.object({
  id: v.string(),
  username: v.string(),
  achievements: names,
  avatar: v.string(),
  joinDate: v.string(),
  highestScore: amount,
});

const origin = v.object({
  ...details.entries,
  email: v.string(),
  coins: amount,
  level: amount,
  gamesPlayed: amount,
  createdAt: timeSchema,
});

const entry = v.object({ n: count, id: v.string(), add: table(amount) });

const ledger = v.object({
  /** Entries numbered up to here are summed in `totals`. */
  folded: count,
  totals: table(amount),
  /** The last of the folded entries' ids, so that a run is still known after it is folded. */
  foldedIds: v.array(v.string()),
  entries: v.array(entry),
});

const score = v.object({
  runId: v.string(),
  score: amount,
  tieBreak: amount,
  /** Stored so that scores can be merged without loading the game. */
  better: v.picklist(['lower', 'higher']),
  /** Absent from the scores of earlier releases. */
  won: v.optional(v.boolean()),
  /** It is shown as its time, which is its tie-break. */
  timed: v.optional(v.boolean()),
  at: timeSchema,
  day,
});

/** Earlier releases kept the rows of an unfinished Tetris Sprint as its best. */
const isUnfinishedSprint = ([key, { timed, won }]: [string, Score]): boolean =>
  !timed && won === undefined && /^tetris\/.*\+variant:sprint$/.test(key);

const variantBests = v.pipe(
  table(score),
  v.transform((bests) =>
    Object.fromEntries(Object.entries(bests).filter((best) => !isUnfinishedSprint(best))),
  ),
);

const point = v.object({
  runId: v.string(),
  at: timeSchema,
  mode: v.picklist(MODE_IDS),
  score: amount,
});

const race = v.object({ ...raceResultSchema.entries, at: timeSchema });

const unlock = v.object({ name: v.string(), at: timeSchema, coins: amount, xp: amount });

const month = v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'Expected a month'));
const dailyMonth = v.object({
  days: v.array(v.pipe(count, v.minValue(1), v.maxValue(31))),
  coinsEach: amount,
});

export const medalSchema = v.pipe(count, v.maxValue(3));

export const progressSchema = v.object({
  /** The user record as it was when the account began. */
  origin,
  /** What was changed by hand since, such as the avatar. */
  edits: v.optional(v.object({ at: timeSchema, fields: v.partial(details) }), {
    at: 0,
    fields: {},
  }),
  /** Everything that adds up, by writer. */
  ledgers: v.optional(table(ledger), {}),
  /** By board, best first: the best of all, and the best of each of the latest days played. */
  bests: v.optional(table(v.pipe(v.array(score), v.minLength(1))), {}),
  /** By board and seed. */
  challenges: v.optional(table(score), {}),
  /** By board and variant or level. */
  variantBests: v.optional(variantBests, {}),
  /** By level that was reached: its stars, a bit for each. */
  levelStars: v.optional(table(count), {}),
  /** By game: the latest ranked scores, oldest first. */
  recent: v.optional(table(v.array(point)), {}),
  /** By game. */
  lastPlayed: v.optional(table(timeSchema), {}),
  /** By achievement: the furthest that one run went. */
  peaks: v.optional(table(amount), {}),
  /** By achievement. */
  unlocked: v.optional(table(unlock), {}),
  /** By avatar: the price paid. */
  purchases: v.optional(table(amount), {}),
  /** Coins that were spent twice, or from a mock profile, and are not asked back. */
  debtForgiven: v.optional(v.pipe(amount, v.minValue(0)), 0),
  /** By month: the days whose daily challenge was finished. */
  daily: v.optional(v.record(month, dailyMonth), {}),
  /** The latest races, oldest first. */
  races: v.optional(v.array(race), []),
  /** By month, then by its day: the daily challenge's medal, from 1 for bronze to 3 for gold. */
  medalsByMonth: v.optional(v.record(month, table(medalSchema)), {}),
  /** By date: the medals won in earlier releases. */
  medals: v.optional(v.record(day, medalSchema), {}),
});

export type Progress = v.InferOutput<typeof progressSchema>;
export type Ledger = v.InferOutput<typeof ledger>;
export type LedgerEntry = v.InferOutput<typeof entry>;
export type Score = v.InferOutput<typeof score>;
export type ScorePoint = v.InferOutput<typeof point>;
export type RecentRace = v.InferOutput<typeof race>;
export type Unlock = v.InferOutput<typeof unlock>;
