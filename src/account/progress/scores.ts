import type { Day } from '../../lib/days';
import { gameIdOf } from './boards';
import type { Progress, Score } from './schema';
import { strictly, sum, type Order } from './tables';

const LONGEST_PERIOD_DAYS = 31;

const edge = ({ tieBreak, better }: Score): number => (better === 'higher' ? tieBreak : -tieBreak);

/** Negative when `a` ranks above `b`: by score, then by tie-break, then by who was first. */
export const compareScores: Order<Score> = (a, b) =>
  b.score - a.score || edge(b) - edge(a) || a.at - b.at;

/**
 * Keeps, best first, only the scores that top some period: those that nothing from the same day or
 * a later one beats. Each is from a later day than the last, so 31 cover any month.
 */
export function keepBests(scores: readonly Score[]): Score[] {
  const kept: Score[] = [];
  for (const score of scores.toSorted(strictly(compareScores))) {
    if (score.day > (kept.at(-1)?.day ?? '')) kept.push(score);
  }
  return kept.filter((_, index) => index === 0 || index >= kept.length - LONGEST_PERIOD_DAYS);
}

/** The best on one board, of all time or from a given day on. */
export function bestOn(progress: Progress, boardKey: string, since: Day = ''): Score | undefined {
  return progress.bests[boardKey]?.find(({ day }) => day >= since);
}

/** Each game's highest score in any mode, by game id. */
export function highScores(progress: Progress, since: Day = ''): Map<string, number> {
  const scores = new Map<string, number>();
  for (const key of Object.keys(progress.bests)) {
    const best = bestOn(progress, key, since);
    const gameId = gameIdOf(key);
    if (best) scores.set(gameId, Math.max(best.score, scores.get(gameId) ?? best.score));
  }
  return scores;
}

export function totalScore(progress: Progress, since: Day = ''): number {
  return sum([...highScores(progress, since).values()]);
}
