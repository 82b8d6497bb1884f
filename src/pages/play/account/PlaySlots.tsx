import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { FinishedRun } from '../../../runs/finished-run';
import type { RunRequest } from '../run-request';
import { useAuth } from '../../../account/AuthProvider';
import styles from './PlaySlots.module.css';
import type { Receipt } from './use-record-finish';
import { useAccountChunk } from './use-account-chunk';

export function Best({ request }: { request: RunRequest }): ReactNode {
  const signedIn = useAccountChunk();
  return signedIn && <signedIn.BestReadout user={signedIn.user} request={request} />;
}

export function YourStats({ request }: { request: RunRequest }): ReactNode {
  const signedIn = useAccountChunk();
  return signedIn && <signedIn.StatsPanel user={signedIn.user} request={request} />;
}

export function FinishRewards(props: { run: FinishedRun; receipt?: Receipt }): ReactNode {
  const { run, receipt } = props;
  const { user } = useAuth();
  const signedIn = useAccountChunk();
  if (run.kind === 'unrecorded') return null;
  if (!user) {
    return (
      <p className={styles.hint}>
        <Link to="/auth">Sign in</Link> to record your scores and earn coins.
      </p>
    );
  }
  if (!signedIn || receipt?.email !== user.email) return null;
  return <signedIn.Rewards user={user} run={run} report={receipt.report} />;
}
