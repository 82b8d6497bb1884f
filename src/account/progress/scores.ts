import { localDay, type DayRange } from '../../lib/days';
import { gameIdOf } from './boards';
import { byRecency } from './clock';
import type { Progress, RecentRace, Score, ScorePoint } from './schema';
import { compareText, strictly, sum, uniqueBy, type Order } from './tables';

/** A month, with room to spare for days that a wrong clock adds. */
const DAYS_KEPT = 40;

const edge = ({ tieBreak, better }: Score): number => (better === 'higher' ? tieBreak : -tieBreak);

/** Negative when `a` ranks above `b`: by score, then by tie-break, then by who was first. */
export const compareScores: Order<Score> = (a, b) =>
  b.score - a.score || edge(b) - edge(a) || a.at - b.at;

/**
 * Keeps, best first, the best of all and the best of each of the latest days played. A day's best
 * stays even when a later day beats it, because that later date may turn out to be wrong.
 */
export function keepBests(scores: readonly Score[], now: number = Date.now()): Score[] {
  const today = localDay(now);
  const dayBests = uniqueBy(scores.toSorted(strictly(compareScores)), ({ day }) => day);
  const latestDays = dayBests
    .map(({ day }) => day)
    .sort((a, b) => Number(a > today) - Number(b > today) || compareText(b, a))
    .slice(0, DAYS_KEPT);
  return dayBests.filter(({ day }, index) => index === 0 || latestDays.includes(day));
}

/** The best on one board within those days or, without any, whatever its date. */
export function bestOn(progress: Progress, boardKey: string, days?: DayRange): Score | undefined {
  return progress.bests[boardKey]?.find(({ day }) => !days || (day >= days.from && day <= days.to));
}

/** Each game's highest score in any mode, by game id. */
export function highScores(progress: Progress, days?: DayRange): Map<string, number> {
  const scores = new Map<string, number>();
  for (const key of Object.keys(progress.bests)) {
    const best = bestOn(progress, key, days);
    const gameId = gameIdOf(key);
    if (best) scores.set(gameId, Math.max(best.score, scores.get(gameId) ?? best.score));
  }
  return scores;
}

export function totalScore(progress: Progress, days?: DayRange): number {
  return sum([...highScores(progress, days).values()]);
}

/** The latest first. */
export function recentRaces({ races }: Progress, now: number = Date.now()): RecentRace[] {
  const recency = byRecency(now);
  return races.toSorted((a, b) => recency(a.at, b.at));
}

/** A game's latest ranked scores, oldest first. */
export function recentScores(
  progress: Progress,
  gameId: string,
  now: number = Date.now(),
): ScorePoint[] {
  const recency = byRecency(now);
  return (progress.recent[gameId] ?? []).toSorted((a, b) => recency(b.at, a.at));
}
