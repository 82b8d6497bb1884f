// Step 3 of a run: what it earns is stored for its owner at the moment that it is earned.
import type { GameEntry } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { LevelResult } from '#kit/contract/run.ts';
import type { FinishReport } from '#account/progress/finish.ts';
import {
  keepBestReplay,
  recordFinish,
  recordStars,
  recordVerdict,
} from '#account/storage/record-finish.ts';
import { keepAccount } from '#account/storage/sign-in.ts';
import { userStore } from '#account/user-store.ts';
import { rememberRun } from '#account/visit.ts';
import { deviceStore } from '#device/device-store.ts';
import type { Race } from '#runs/ranking/race.ts';
import { starsFor } from '#runs/ranking/stars.ts';
import { countingOf } from '#runs/record/counting.ts';
import { PARTY_OWNER, type FinishedRun, type RunRecord } from '#runs/record/record.ts';
import { codeOfRun } from '#runs/replay/code-of.ts';
import { removeSave, saveOf, writeSave } from '#runs/saves/save-store.ts';
import { savedProgress } from '#account/storage/accounts.ts';
import { storedAccounts } from '#account/storage/progress-key.ts';
import { hasEntry } from '#account/progress/ledger.ts';
import { placeOf } from '#account/progress/scores.ts';
import { judgeFinish, type Judgement } from './verdict';

export interface Finish extends FinishedRun {
  readonly race?: Race;
  /** What it changed in its owner's progress, once it is recorded. */
  readonly report?: FinishReport;
  /** Its race or medal, once that is decided. */
  readonly judgement?: Judgement;
}

/** A run can outlast its owner's sign-in, so a user record with no progress store gets one first. */
export function keepOwner(): void {
  const user = userStore.read();
  if (user) keepAccount(user);
}

export function isCounted({ id, owner }: RunRecord): boolean {
  const progress = owner && owner !== PARTY_OWNER && savedProgress(owner);
  return Boolean(progress && hasEntry(progress, id));
}

/** A visitor keeps no stars, but may choose a level again once it has been reached. */
export function creditLevel(record: RunRecord, level: LevelResult): void {
  const stars = starsFor(record, record.setup, [level]);
  const reached = Object.keys(stars);
  if (reached.length === 0) return;
  if (record.owner) return recordStars(record.owner, stars);
  deviceStore.update((device) => ({
    ...device,
    visitorLevels: [...new Set([...device.visitorLevels, ...reached])],
  }));
}

/** Goes on to its end even if the page is left. A party stores its own results. */
export async function creditFinish(
  game: GameEntry,
  playable: Playable,
  run: Finish,
  onNews: (news: Partial<Finish>) => void,
): Promise<void> {
  const { record, result } = run;
  const save = saveOf(record);
  // First, since the finish may need its room.
  removeSave(record);
  if (record.source.kind === 'party') return;

  const report = recordFinish(run);
  // If a full store has refused the finish, the run can be finished again after a reload.
  if (save && report && !savedProgress(record.owner) && storedAccounts().includes(record.owner))
    writeSave(save);
  const isVisitors = !record.owner && Boolean(countingOf(record).board);
  const replay = (isVisitors || report?.newBest) && codeOfRun(playable, run);
  const board = placeOf(game, record, run.recording.setup).key;
  const visit = isVisitors && typeof replay === 'string' && { record, result, replay, board };
  if (visit) rememberRun(visit);
  if (report && typeof replay === 'string') void keepBestReplay(run, report, replay);
  onNews({ report });

  const judgement = await judgeFinish(game, run, run.race);
  onNews({ judgement });
  if (visit && (judgement.race || judgement.medal)) rememberRun({ ...visit, verdict: judgement });
  recordVerdict(run, judgement);
}
