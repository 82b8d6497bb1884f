import { useLayoutEffect, useState } from 'react';
import type { FinishedRun } from '../../../runs/finished-run';
import type { FinishReport } from '../../../account/progress/finish-report';
import { userStore } from '../../../account/user-store';
import { withAccountChunk } from './use-account-chunk';

export interface Receipt {
  readonly run: FinishedRun;
  /** Whose account it went to. */
  readonly email: string;
  readonly report: FinishReport;
}

/** Records each finish for whoever is signed in at that moment, and says what it changed. */
export function useRecordFinish(run: FinishedRun | undefined): Receipt | undefined {
  const [receipt, setReceipt] = useState<Receipt>();
  // A layout effect, so that the dialog is first painted with its rewards in place.
  useLayoutEffect(() => {
    const user = userStore.read();
    if (!run || !user || run.kind === 'unrecorded') return;
    withAccountChunk(({ recordFinish }) => {
      const report = recordFinish(user, run);
      if (report) setReceipt({ run, email: user.email, report });
    });
  }, [run]);
  return receipt?.run === run ? receipt : undefined;
}
