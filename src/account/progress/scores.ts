import { localDay, type DayRange } from '#lib/days.ts';
import { gameIdOf } from './boards';
import { byRecency, preferPast } from './clock';
import type { Best, Progress, RecentRace, Score, ScorePoint } from './schema';
import { compareText, strictly, sum, uniqueBy, type Order } from './tables';

/** A month, with room to spare for days that a wrong clock adds. */
const DAYS_KEPT = 40;

const edge = ({ tieBreak, better }: Score): number => (better === 'higher' ? tieBreak : -tieBreak);

/** Negative when `a` ranks above `b`: by score, then by tie-break, then by who was first. */
export const compareScores: Order<Score> = (a, b) =>
  b.score - a.score || edge(b) - edge(a) || a.at - b.at;

/**
 * Best first, the scores that nothing up to their own day beats. A beaten record is kept because
 * the date of the run that beat it may turn out to be wrong.
 */
export function recordsAmong(scores: readonly Score[]): Score[] {
  const records: Score[] = [];
  for (const score of scores.toSorted(strictly(compareScores))) {
    if (records.every(({ day }) => score.day < day)) records.push(score);
  }
  return records;
}

/** Keeps, best first, the records and the best of each of the latest days played. */
export function keepBests(scores: readonly Score[], now: number = Date.now()): Score[] {
  const today = localDay(now);
  const dayBests = uniqueBy(scores.toSorted(strictly(compareScores)), ({ day }) => day);
  const records = recordsAmong(dayBests);
  const latestDays = dayBests
    .map(({ day }) => day)
    .sort((a, b) => Number(a > today) - Number(b > today) || compareText(b, a))
    .slice(0, DAYS_KEPT);
  return dayBests.filter((score) => records.includes(score) || latestDays.includes(score.day));
}

/** A challenge's or a variant's records, best first. */
export function recordsOf(best: Best | undefined): Score[] {
  if (!best) return [];
  const { earlier = [], ...top } = best;
  return [top, ...earlier];
}

export const scoresOn = (progress: Progress, boardKey: string): Score[] =>
  progress.bests[boardKey] ?? recordsOf(progress.variantBests[boardKey]);

/** The best on one board within those days or, without any, the player's personal best. */
export function bestOn(progress: Progress, boardKey: string, days?: DayRange): Score | undefined {
  const scores = scoresOn(progress, boardKey);
  return days
    ? scores.find(({ day }) => day >= days.from && day <= days.to)
    : preferPast(scores)[0];
}

const boardBests = (progress: Progress, keys: readonly string[], days?: DayRange): Score[] =>
  keys.flatMap((key) => bestOn(progress, key, days) ?? []);

const highest = (scores: readonly Score[]): number =>
  preferPast(scores).reduce((most, { score }) => Math.max(most, score), -Infinity);

/** In any game. Without a score, it is -Infinity. */
export const highestScoreOf = (progress: Progress): number =>
  highest(boardBests(progress, Object.keys(progress.bests)));

/** Each game's highest score in any mode, by game id. */
export function highScores(progress: Progress, days?: DayRange): Map<string, number> {
  const keys = Object.keys(progress.bests);
  const scores = new Map<string, number>();
  for (const gameId of new Set(keys.map(gameIdOf))) {
    const own = keys.filter((key) => gameIdOf(key) === gameId);
    const bests = boardBests(progress, own, days);
    if (bests.length > 0) scores.set(gameId, highest(bests));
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
