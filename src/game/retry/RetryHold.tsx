import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { Retry } from './retry';
import styles from './Retry.module.css';

/** Fills while the retry key is held. After a slip it stays a moment, to say why nothing happened. */
export function RetryHold({ retry }: { retry: Retry }): ReactNode {
  const hold = useAtomValue(retry.hold);
  if (!hold || hold.device === 'touch') return null;
  return (
    <p role="alert" className={styles.hold} data-held={hold.share > 0}>
      <span className={styles.fill} style={{ scale: `${hold.share} 1` }} />
      Hold to retry
    </p>
  );
}
