import * as v from 'valibot';
import type { GameEntry } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import { countingOf } from '#runs/record/counting.ts';
import { starsEarned } from '#runs/ranking/stars.ts';
import { raceResultSchema } from '#runs/ranking/race-result.ts';
import { localDay, type Day } from '#lib/days.ts';
import { DECLARED, measureRun, withUnlocks, type Declared } from './achievements';
import { playsKey } from './boards';
import { dailyCoins, dailyStatus, withDailyDone } from './daily';
import { balanceOf, userOf, xpOf } from './derive';
import { COUNTER, hasEntry, withEntry } from './ledger';
import { merge } from './merge';
import { activeSeconds, isRealAttempt, payFor } from './rewards';
import { medalSchema, type Progress, type Score } from './schema';
import { bestAt, compareScores, placeOf } from './scores';
import type { Table } from './tables';

/** Who is changing the progress, and when. */
export interface Stamp {
  readonly writer: string;
  readonly now: number;
}

export function withAmounts(
  progress: Progress,
  writer: string,
  id: string,
  add: Table<number>,
): Progress {
  const ledger = withEntry(progress.ledgers[writer], id, add);
  return { ...progress, ledgers: { ...progress.ledgers, [writer]: ledger } };
}

// JSON cannot hold NaN or Infinity, and one such number would make the whole store unreadable.
const storable = (value: number): number => (Number.isFinite(value) ? value : 0);

function scoreOf({ record, recording, result }: FinishedRun, game: GameEntry, now: number): Score {
  return {
    runId: record.id,
    score: storable(result.score),
    tieBreak: storable(result.tieBreak),
    better: modeOf(game, recording.setup.mode).tieBreak.better,
    won: result.outcome === 'win',
    ...(result.timed && { timed: true }),
    at: now,
    day: localDay(now),
  };
}

/** Counts a finish as its record says. A run that is already counted changes nothing. */
export function withFinish(
  progress: Progress,
  run: FinishedRun,
  game: GameEntry,
  { writer, now }: Stamp,
  declared: Declared = DECLARED,
): Progress {
  const { record, recording, result } = run;
  const counting = countingOf(record);
  if (hasEntry(progress, record.id)) return progress;
  const { mode } = record;
  const place = placeOf(game, record, recording.setup);
  const score = scoreOf(run, game, now);
  const best = result.unfinished ? undefined : { [place.key]: score };
  const played = {
    [COUNTER.gamesPlayed]: 1,
    [COUNTER.plays(game.id)]: 1,
    // Links are without number, and a counter is kept for ever.
    [COUNTER.plays(playsKey(record))]: Number(record.variant?.shipped ?? true),
  };
  const pay = counting.paid ? payFor(recording, score.score, result.timed) : {};
  const stamped = merge(
    { ...progress, lastPlayed: { ...progress.lastPlayed, [game.id]: now } },
    {
      levelStars: starsEarned(run),
      challenges: counting.board === 'challenge' ? best : {},
      variantBests: counting.board === 'variant' ? best : {},
    },
  );
  if (counting.board !== 'ranked')
    return withAmounts(stamped, writer, record.id, { ...played, ...pay });

  const previous = best && bestAt(progress, place);
  const { add, peaks } = measureRun(recording.setup, result, declared);
  const counted = withAmounts(stamped, writer, record.id, {
    ...played,
    ...pay,
    ...add,
    [COUNTER.ranked(game.id)]: 1,
    [COUNTER.wins(game.id)]: Number(result.outcome === 'win'),
    [COUNTER.seconds(game.id)]: Math.round(activeSeconds(recording)),
    [COUNTER.deluxe]: Number(mode === 'deluxe'),
    [COUNTER.records]: Number(score.score > 0 && !!previous && compareScores(score, previous) < 0),
  });
  const ranked = merge(counted, {
    peaks,
    bests: best && { [place.key]: [score] },
    recent: { [game.id]: [{ runId: record.id, at: now, mode, score: score.score }] },
  });
  const day = isRealAttempt(run) ? counting.daily : undefined;
  return withUnlocks(day ? withDailyDone(ranked, day) : ranked, now, declared);
}

/** What one finish changed, for the finish dialog. */
export interface FinishReport {
  /** The run had been recorded before, in this tab or another. */
  readonly repeat: boolean;
  readonly boardKey: string;
  /** The run now holds the best of its board, variant or challenge. */
  readonly newBest: boolean;
  readonly previousBest?: Score;
  /** With the pay for unlocks and for the daily challenge. */
  readonly coins: number;
  readonly xp: number;
  readonly newLevel?: number;
  readonly unlockedKeys: readonly string[];
  /** Present when this was the first finish of that date's daily challenge. */
  readonly daily?: { readonly coins: number; readonly streak: number };
}

export function reportFinish(
  before: Progress,
  after: Progress,
  run: FinishedRun,
  game: GameEntry,
): FinishReport {
  const place = placeOf(game, run.record, run.recording.setup);
  const day = countingOf(run.record).daily;
  const repeat = hasEntry(before, run.record.id);
  const { level } = userOf(after);
  const daily =
    day && dailyCoins(after) > dailyCoins(before)
      ? {
          coins: dailyCoins(after) - dailyCoins(before),
          streak: dailyStatus(after, day).streak,
        }
      : undefined;
  return {
    repeat,
    boardKey: place.key,
    newBest: !repeat && bestAt(after, place)?.runId === run.record.id,
    previousBest: bestAt(before, place),
    coins: balanceOf(after) - balanceOf(before),
    xp: xpOf(after) - xpOf(before),
    newLevel: level > userOf(before).level ? level : undefined,
    unlockedKeys: Object.keys(after.unlocked).filter((key) => !before.unlocked[key]),
    daily,
  };
}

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
  const medalsByMonth = day && medal ? { [day.slice(0, 7)]: { [day.slice(8)]: medal } } : {};
  return merge(progress, { races, medalsByMonth });
}
