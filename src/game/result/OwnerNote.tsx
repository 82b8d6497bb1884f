import type { ReactNode } from 'react';
import { useAuth } from '#account/AuthProvider.tsx';
import { accountOf } from '#account/user.ts';
import type { RunSummary } from '#runs/record/record.ts';
import styles from './Hint.module.css';

/** Says whose run it is, once another tab has changed who is signed in. Until then, `children`. */
export function OwnerNote({
  record,
  children,
}: {
  record: RunSummary;
  children?: ReactNode;
}): ReactNode {
  const { user } = useAuth();
  if (record.owner === accountOf(user?.email ?? '')) return children;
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
