import { mergeLedgers } from './ledger';
import type { Progress, Score, ScorePoint, Unlock } from './schema';
import { compareScores, keepBests } from './scores';
import { compareText, firstBy, mergeTables, strictly, uniqueBy, type Table } from './tables';

const CHART_POINTS = 20;
const CHALLENGES = 100;

const earliestOrigin = firstBy<Progress['origin']>((a, b) => a.createdAt - b.createdAt);
const latestEdits = firstBy<Progress['edits']>((a, b) => b.at - a.at);
const earliestUnlock = firstBy<Unlock>((a, b) => a.at - b.at);

function latestPoints(a: readonly ScorePoint[], b: readonly ScorePoint[]): ScorePoint[] {
  const points = [...a, ...b].sort(strictly((x, y) => x.at - y.at));
  return uniqueBy(points, ({ runId }) => runId).slice(-CHART_POINTS);
}

function latestChallenges(challenges: Table<Score>): Table<Score> {
  const newestFirst = Object.entries(challenges).sort(
    ([aKey, a], [bKey, b]) => b.at - a.at || compareText(aKey, bKey),
  );
  return Object.fromEntries(newestFirst.slice(0, CHALLENGES));
}

/**
 * Everything that either copy of an account knows. Merging again changes nothing and the order does
 * not matter, which is what lets tabs and backups be combined freely.
 */
export function merge(a: Progress, b: Partial<Progress>): Progress {
  return {
    // The older origin is the real account. The newer one is what signing in to a wiped browser made.
    origin: earliestOrigin(a.origin, b.origin ?? a.origin),
    edits: latestEdits(a.edits, b.edits ?? a.edits),
    ledgers: mergeTables(a.ledgers, b.ledgers ?? {}, mergeLedgers),
    bests: mergeTables(a.bests, b.bests ?? {}, (x, y) => keepBests([...x, ...y])),
    challenges: latestChallenges(
      mergeTables(a.challenges, b.challenges ?? {}, firstBy(compareScores)),
    ),
    recent: mergeTables(a.recent, b.recent ?? {}, latestPoints),
    lastPlayed: mergeTables(a.lastPlayed, b.lastPlayed ?? {}, Math.max),
    peaks: mergeTables(a.peaks, b.peaks ?? {}, Math.max),
    unlocked: mergeTables(a.unlocked, b.unlocked ?? {}, earliestUnlock),
    purchases: mergeTables(a.purchases, b.purchases ?? {}, Math.min),
    daily: mergeTables(a.daily, b.daily ?? {}, (x, y) => ({
      days: [...new Set([...x.days, ...y.days])].sort((first, second) => first - second),
      coinsEach: Math.max(x.coinsEach, y.coinsEach),
    })),
  };
}
