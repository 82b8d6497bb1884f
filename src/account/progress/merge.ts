import { daysBetween, type Day } from '#lib/days.ts';
import { mergeLedgers } from './ledger';
import { isMockProfile } from './new-users';
import type { Progress, Score, Unlock } from './schema';
import { compareScores } from './scores';
import { compareText, firstBy, mergeTables, strictly, uniqueBy, type Table } from './tables';

const CHART_POINTS = 20;
const RACES = 10;
const CHALLENGES = 100;
const LINK_VARIANTS = 1000;
const LONGEST_PERIOD_DAYS = 31;
/** So that a few runs dated months ahead do not push out the real days. */
const FEWEST_DAYS = 8;

// The mock profile is only what signing in makes of an email that the browser does not know.
const realOrigin = firstBy<Progress['origin']>(
  (a, b) => Number(isMockProfile(a)) - Number(isMockProfile(b)) || a.createdAt - b.createdAt,
);
const latestEdits = firstBy<Progress['edits']>((a, b) => b.at - a.at);
const earliestUnlock = firstBy<Unlock>((a, b) => a.at - b.at);

/** The latest of some runs, each once, oldest first. */
function latestRuns<Run extends { runId: string; at: number }>(
  runs: readonly Run[],
  count: number,
): Run[] {
  const oldestFirst = runs.toSorted(strictly((a, b) => a.at - b.at));
  return uniqueBy(oldestFirst.reverse(), ({ runId }) => runId)
    .slice(0, count)
    .reverse();
}

/** Best first: the best of all, and the best of each day in the last month played. */
function bestsByDay(a: readonly Score[], b: readonly Score[]): Score[] {
  const bests = uniqueBy([...a, ...b].sort(strictly(compareScores)), ({ day }) => day);
  const latest = bests
    .map(({ day }) => day)
    .sort(compareText)
    .slice(-FEWEST_DAYS);
  const isRecent = (day: Day): boolean =>
    latest.includes(day) || daysBetween(day, latest.at(-1) ?? day) < LONGEST_PERIOD_DAYS;
  return bests.filter(({ day }, index) => index === 0 || isRecent(day));
}

/** The better score under each key. Of the keys that contain `mark`, only the `count` set last stay. */
function latestBests(
  ours: Table<Score>,
  theirs: Table<Score> | undefined,
  mark: string,
  count: number,
): Table<Score> {
  const bests = mergeTables(ours, theirs, firstBy(compareScores));
  if (bests === ours) return ours;
  const setAt = (key: string): number => bests[key]?.at ?? 0;
  const oldestFirst = Object.keys(bests)
    .filter((key) => key.includes(mark))
    .sort((a, b) => setAt(a) - setAt(b) || compareText(b, a));
  for (const key of oldestFirst.slice(0, -count)) delete bests[key];
  return bests;
}

/**
 * Everything that either copy of an account knows. Merging again changes nothing and the order does
 * not matter, which is what lets tabs and backups be combined freely. What `b` leaves out costs nothing.
 */
export function merge(a: Progress, b: Partial<Progress>): Progress {
  return {
    origin: realOrigin(a.origin, b.origin ?? a.origin),
    edits: latestEdits(a.edits, b.edits ?? a.edits),
    ledgers: mergeTables(a.ledgers, b.ledgers, mergeLedgers),
    bests: mergeTables(a.bests, b.bests, bestsByDay),
    challenges: latestBests(a.challenges, b.challenges, '#', CHALLENGES),
    variantBests: latestBests(a.variantBests, b.variantBests, '+link:', LINK_VARIANTS),
    levelStars: mergeTables(a.levelStars, b.levelStars, (x, y) => x | y),
    recent: mergeTables(a.recent, b.recent, (x, y) => latestRuns([...x, ...y], CHART_POINTS)),
    lastPlayed: mergeTables(a.lastPlayed, b.lastPlayed, Math.max),
    peaks: mergeTables(a.peaks, b.peaks, Math.max),
    unlocked: mergeTables(a.unlocked, b.unlocked, earliestUnlock),
    purchases: mergeTables(a.purchases, b.purchases, Math.min),
    debtForgiven: Math.max(a.debtForgiven, b.debtForgiven ?? 0),
    daily: mergeTables(a.daily, b.daily, (x, y) => ({
      days: [...new Set([...x.days, ...y.days])].sort((first, second) => first - second),
      coinsEach: Math.max(x.coinsEach, y.coinsEach),
    })),
    races: latestRuns([...a.races, ...(b.races ?? [])], RACES),
    medalsByMonth: mergeTables(a.medalsByMonth, b.medalsByMonth, (x, y) =>
      mergeTables(x, y, Math.max),
    ),
    medals: mergeTables(a.medals, b.medals, Math.max),
  };
}
