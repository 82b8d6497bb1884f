import type { GameEntry } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { FinishReport } from '#account/progress/finish.ts';
import { userStore } from '#account/user-store.ts';
import { deviceStore } from '#device/device-store.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import { removeSave } from '#runs/saves/save-store.ts';
import { starsEarned } from '#runs/ranking/stars.ts';
import { withAccountChunk } from '../stats/use-account-chunk';
import { loadReplayChunk, warnUnloaded } from './use-replay-chunk';
import type { Judgement } from './judge-finish';
import type { Finish } from './run-state';

/** A run can outlast its owner's sign-in, so a user record with no progress store gets one first. */
export function keepCurrentAccount(): void {
  const user = userStore.read();
  if (user) withAccountChunk(({ keepAccount }) => keepAccount(user));
}

/** A visitor has no recorded scores, but may choose a level again once it has been reached. */
export function closeVisitorRun(run: FinishedRun): void {
  removeSave(run.record);
  const reached = Object.keys(starsEarned(run));
  if (reached.every((key) => deviceStore.read().visitorLevels.includes(key))) return;
  deviceStore.update((device) => ({
    ...device,
    visitorLevels: [...new Set([...device.visitorLevels, ...reached])],
  }));
}

/** Records a finish for its owner, and keeps the replay of a new best. */
export function creditFinish(
  playable: Playable,
  run: FinishedRun,
  onReport: (report: FinishReport) => void,
): void {
  withAccountChunk(({ recordFinish, keepBestReplay }) => {
    // Not sooner: if this chunk never came, the save would be all that is left of the run.
    removeSave(run.record);
    const report = recordFinish(run);
    if (!report) return;
    onReport(report);
    if (!report.newBest) return;
    loadReplayChunk().then(({ codeOfRun }) => {
      const code = codeOfRun(playable, run);
      if (typeof code === 'string') void keepBestReplay(run, report, code);
    }, warnUnloaded);
  });
}

/** Decides a finish's race or medal, and records that for its owner even if the page is left. */
export function decideVerdict(
  game: GameEntry,
  { run, race }: Finish,
  onJudged: (judgement: Judgement) => void,
): void {
  loadReplayChunk()
    .then(({ judgeFinish }) => judgeFinish(game, run, race))
    .then((judgement) => {
      onJudged(judgement);
      if (run.record.owner) withAccountChunk(({ recordVerdict }) => recordVerdict(run, judgement));
    })
    .catch(warnUnloaded);
}
