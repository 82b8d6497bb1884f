import type { ReactNode } from 'react';
import { useAuth } from '#account/AuthProvider.tsx';
import type { FinishReport } from '#account/progress/finish.ts';
import { accountOf } from '#account/user.ts';
import type { FinishedRun, RunRecord, RunSummary } from '#runs/record/record.ts';
import styles from './PlaySlots.module.css';
import { useAccountChunk } from './use-account-chunk';

export function Best({ record }: { record?: RunRecord }): ReactNode {
  const signedIn = useAccountChunk();
  return signedIn && record && <signedIn.BestReadout user={signedIn.user} record={record} />;
}

export function YourStats({ record }: { record?: RunRecord }): ReactNode {
  const signedIn = useAccountChunk();
  return signedIn && record && <signedIn.StatsPanel user={signedIn.user} record={record} />;
}

const useIsOwner = ({ owner }: RunSummary): boolean =>
  owner === accountOf(useAuth().user?.email ?? '');

/** Says whose run it is, once another tab has changed who is signed in. */
export function OwnerNote({ record }: { record: RunSummary }): ReactNode {
  if (useIsOwner(record)) return null;
  return (
    <p className={styles.hint}>
      {record.owner ? (
        <>
          This run counts for <bdi>{record.ownerName ?? record.owner}</bdi>, who began it.
        </>
      ) : (
        'This run was begun while signed out, so it is not recorded.'
      )}
    </p>
  );
}

export function FinishRewards({
  run,
  report,
}: {
  run: FinishedRun;
  report?: FinishReport;
}): ReactNode {
  const signedIn = useAccountChunk();
  if (!useIsOwner(run.record)) return <OwnerNote record={run.record} />;
  return signedIn && report && <signedIn.Rewards user={signedIn.user} run={run} report={report} />;
}
