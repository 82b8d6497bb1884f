import { findGame } from '../../lib/games';
import type { FinishedRun } from '../../runs/finished-run';
import { withFinish } from '../progress/finish';
import { reportFinish, type FinishReport } from '../progress/finish-report';
import type { User } from '../user';
import { changeProgress, progressOf } from './accounts';

/** Records a finish for that user, once however often it is called, and says what it changed. */
export function recordFinish(user: User, run: FinishedRun): FinishReport | undefined {
  const game = findGame(run.recording.setup.gameId);
  if (!game || run.kind === 'unrecorded') return undefined;
  const before = progressOf(user);
  changeProgress(before, (progress, stamp) => withFinish(progress, run, game, stamp));
  return reportFinish(before, progressOf(user), run, game);
}
