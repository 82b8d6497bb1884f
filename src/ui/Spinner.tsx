import type { ReactNode } from 'react';
import styles from './Spinner.module.css';

export function Spinner({ label = 'Loading' }: { label?: string }): ReactNode {
  return <span role="progressbar" aria-label={label} className={styles.spinner} />;
}
