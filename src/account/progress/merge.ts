import { byRecency, preferPast } from './clock';
import { mergeLedgers } from './ledger';
import { isMockProfile } from './new-users';
import type { Best, Progress, Unlock } from './schema';
import { keepBests, recordsAmong, recordsOf } from './scores';
import { compareText, firstBy, mergeTables, strictly, uniqueBy, type Table } from './tables';

const CHART_POINTS = 20;
const RACES = 10;
const CHALLENGES = 100;
const VARIANT_BESTS = 1000;

// The mock profile is only what signing in makes of an email that the browser does not know.
const realOrigin = firstBy<Progress['origin']>(
  (a, b) => Number(isMockProfile(a)) - Number(isMockProfile(b)) || a.createdAt - b.createdAt,
);
const earliestUnlock = firstBy<Unlock>((a, b) => a.at - b.at);

/** The latest of some runs, each once, oldest first. */
function latestRuns<Run extends { runId: string; at: number }>(
  runs: readonly Run[],
  count: number,
  now: number,
): Run[] {
  const recency = byRecency(now);
  const latestFirst = runs.toSorted(strictly((a, b) => recency(a.at, b.at)));
  return uniqueBy(latestFirst, ({ runId }) => runId)
    .slice(0, count)
    .sort(strictly((a, b) => a.at - b.at));
}

function betterBest(a: Best, b: Best): Best {
  const [top = a, ...earlier] = recordsAmong([...recordsOf(a), ...recordsOf(b)]);
  return earlier.length > 0 ? { ...top, earlier } : top;
}

/** The better score under each key, for the keys whose best was set last. */
function latestBests(
  ours: Table<Best>,
  theirs: Table<Best>,
  count: number,
  now: number,
): Table<Best> {
  const recency = byRecency(now);
  const setAt = (best: Best): number => preferPast(recordsOf(best), now)[0]?.at ?? best.at;
  const latestFirst = Object.entries(mergeTables(ours, theirs, betterBest))
    .map(([key, best]) => ({ key, best, at: setAt(best) }))
    .sort((a, b) => recency(a.at, b.at) || compareText(a.key, b.key));
  return Object.fromEntries(latestFirst.slice(0, count).map(({ key, best }) => [key, best]));
}

/**
 * Everything that either copy of an account knows. Merging again changes nothing and the order does
 * not matter, which is what lets tabs and backups be combined freely. Where only the latest can be
 * kept, `now` tells which dates are in the future, and those give way.
 */
export function merge(a: Progress, b: Partial<Progress>, now: number = Date.now()): Progress {
  const recency = byRecency(now);
  const latestEdits = firstBy<Progress['edits']>((x, y) => recency(x.at, y.at));
  return {
    origin: realOrigin(a.origin, b.origin ?? a.origin),
    edits: latestEdits(a.edits, b.edits ?? a.edits),
    ledgers: mergeTables(a.ledgers, b.ledgers ?? {}, mergeLedgers),
    bests: mergeTables(a.bests, b.bests ?? {}, (x, y) => keepBests([...x, ...y], now)),
    challenges: latestBests(a.challenges, b.challenges ?? {}, CHALLENGES, now),
    variantBests: latestBests(a.variantBests, b.variantBests ?? {}, VARIANT_BESTS, now),
    levelStars: mergeTables(a.levelStars, b.levelStars ?? {}, (x, y) => x | y),
    recent: mergeTables(a.recent, b.recent ?? {}, (x, y) =>
      latestRuns([...x, ...y], CHART_POINTS, now),
    ),
    lastPlayed: mergeTables(a.lastPlayed, b.lastPlayed ?? {}, firstBy(recency)),
    peaks: mergeTables(a.peaks, b.peaks ?? {}, Math.max),
    unlocked: mergeTables(a.unlocked, b.unlocked ?? {}, earliestUnlock),
    purchases: mergeTables(a.purchases, b.purchases ?? {}, Math.min),
    debtForgiven: Math.max(a.debtForgiven, b.debtForgiven ?? 0),
    daily: mergeTables(a.daily, b.daily ?? {}, (x, y) => ({
      days: [...new Set([...x.days, ...y.days])].sort((first, second) => first - second),
      coinsEach: Math.max(x.coinsEach, y.coinsEach),
    })),
    races: latestRuns([...a.races, ...(b.races ?? [])], RACES, now),
    medals: mergeTables(a.medals, b.medals ?? {}, Math.max),
  };
}
