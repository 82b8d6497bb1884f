import { findGame } from '#lib/games.ts';
import { countingOf } from '#runs/record/counting.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import { withFinish } from '../progress/finish';
import { reportFinish, type FinishReport } from '../progress/finish-report';
import { merge } from '../progress/merge';
import type { Progress } from '../progress/schema';
import { withVerdict, type Verdict } from '../progress/verdict';
import { accountOf } from '../user';
import { userStore } from '../user-store';
import { changeProgress, fileOf, progressOf } from './accounts';
import { saveReplay } from './replays';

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
export function keepBestReplay({ record }: FinishedRun, report: FinishReport, text: string): void {
  const progress = ownersProgress(record.owner);
  if (countingOf(record).board === 'challenge' || !progress) return;
  saveReplay(progress, report.boardKey, { runId: record.id, at: Date.now(), text });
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
  if (before) changeProgress(before, (progress, { now }) => merge(progress, { levelStars }, now));
}
