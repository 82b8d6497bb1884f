import { allGameStats } from './progress/derive';
import { deviceAccounts } from './storage/accounts';
import { visitRuns } from './visit';

/** By game id, the finishes of every account on this device and of this tab's visitor. */
export function devicePlays(): ReadonlyMap<string, number> {
  const plays = new Map<string, number>();
  const add = (id: string, count: number): unknown => plays.set(id, (plays.get(id) ?? 0) + count);
  for (const stats of deviceAccounts().flatMap(allGameStats)) add(stats.gameId, stats.timesPlayed);
  for (const { record } of visitRuns()) add(record.gameId, 1);
  return plays;
}
