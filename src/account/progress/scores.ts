import type { GameEntry } from '#kit/contract/entry.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import type { DayRange } from '#lib/days.ts';
import { LEFT_OUT } from '#lib/site.ts';
import { leadOver, type Ranked } from '#runs/ranking/compare.ts';
import { countingOf, type Counting } from '#runs/record/counting.ts';
import type { RunSummary, RunTerms } from '#runs/record/record.ts';
import { variantKey } from '#runs/record/slot.ts';
import { boardOf, challengeKey, gameIdOf } from './boards';
import type { Progress, Score } from './schema';
import { sum, type Order } from './tables';

/** A score that does not say whether it won was ranked by its tie-break, and this keeps it so. */
const ranked = ({ score, tieBreak, better, won = better === 'lower' }: Score): Ranked => ({
  score,
  tieBreak,
  won,
});

/** Negative when `a` ranks above `b`. Of two that are level, the earlier does. */
export const compareScores: Order<Score> = (a, b) =>
  leadOver(ranked(b), ranked(a), a.better) || a.at - b.at;

/** Where an account keeps the best of some sort of run. Keys are stored, so they never change. */
export interface ScorePlace {
  readonly board: NonNullable<Counting['board']>;
  readonly key: string;
}

/** The place that a run is measured against, even if it is assisted and so cannot take it. */
export function placeOf(
  game: GameEntry,
  record: RunTerms & Pick<RunSummary, 'customRules'>,
  { options, seed }: RunSetup,
): ScorePlace {
  const { customRules } = record;
  const { board = 'ranked' } = countingOf({ ...record, assisted: false });
  const own = boardOf(game, record.mode, options);
  if (board === 'challenge') {
    const key = challengeKey(own, seed) + variantKey({ level: record.level });
    return { board, key: customRules ? `${key}~${customRules}` : key };
  }
  const suffix = variantKey(record);
  return { board: suffix ? 'variant' : board, key: own.key + suffix };
}

export function bestAt(progress: Progress, { board, key }: ScorePlace): Score | undefined {
  return board === 'challenge' ? progress.challenges[key] : bestOn(progress, key);
}

/** The best on one board within those days or, without any, the player's personal best. */
export function bestOn(progress: Progress, boardKey: string, days?: DayRange): Score | undefined {
  const scores = progress.bests[boardKey] ?? [progress.variantBests[boardKey]];
  return scores.find((score) => !days || (score && score.day >= days.from && score.day <= days.to));
}

/** Each game's highest score in any mode, by game id. */
export function highScores(progress: Progress, days?: DayRange): Map<string, number> {
  const scores = new Map<string, number>();
  for (const key of Object.keys(progress.bests)) {
    const best = bestOn(progress, key, days);
    const gameId = gameIdOf(key);
    if (LEFT_OUT?.includes(gameId)) continue;
    if (best) scores.set(gameId, Math.max(best.score, scores.get(gameId) ?? best.score));
  }
  return scores;
}

export function totalScore(progress: Progress, days?: DayRange): number {
  return sum([...highScores(progress, days).values()]);
}
