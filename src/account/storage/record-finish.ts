import { findGame } from '#lib/games.ts';
import { countingOf } from '#runs/record/counting.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import {
  reportFinish,
  withFinish,
  withVerdict,
  type FinishReport,
  type Verdict,
} from '../progress/finish';
import { merge } from '../progress/merge';
import type { Progress } from '../progress/schema';
import { accountOf } from '../user';
import { userStore } from '../user-store';
import { changeProgress, fileOf, progressOf, savedProgress } from './accounts';
import { saveReplays } from './replays';

/** Nothing for a visitor, nor for an account that has been deleted. */
function ownersProgress(owner: string): Progress | undefined {
  const user = userStore.read();
  if (user && accountOf(user.email) === owner) return progressOf(user);
  return (owner && fileOf(owner).read()) || undefined;
}

/** Records a finish for its owner, once however often it is called, and says what it changed. */
export function recordFinish(run: FinishedRun): FinishReport | undefined {
  const { gameId, owner } = run.record;
  const game = findGame(gameId);
  const before = ownersProgress(owner);
  if (!game || !before) return undefined;
  changeProgress(before, (progress, stamp) => withFinish(progress, run, game, stamp));
  return reportFinish(before, ownersProgress(owner) ?? before, run, game);
}

/** Keeps the replay of a new best. A challenge's best has none. */
export async function keepBestReplay(
  { record }: FinishedRun,
  report: FinishReport,
  text: string,
): Promise<void> {
  const { id, owner } = record;
  if (countingOf(record).board === 'challenge' || !ownersProgress(owner)) return;
  const replay = { runId: id, at: Date.now(), text };
  await saveReplays(owner, { [report.boardKey]: replay }, () => savedProgress(owner));
}

/** Records a finish's race or medal for its owner, once however often it is called. */
export function recordVerdict({ record }: FinishedRun, verdict: Verdict): void {
  const before = ownersProgress(record.owner);
  if (!before || !(verdict.race || verdict.medal)) return;
  const day = countingOf(record).daily;
  changeProgress(before, (progress, { now }) => withVerdict(progress, verdict, now, day));
}

/** Adds stars, by level key, to those that the owner has. */
export function recordStars(owner: string, levelStars: Progress['levelStars']): void {
  const before = ownersProgress(owner);
  if (before) changeProgress(before, (progress) => merge(progress, { levelStars }));
}
