import type { ReactNode } from 'react';
import styles from './Keys.module.css';

export function Keys({ names }: { names: readonly string[] }): ReactNode {
  return (
    <span className={styles.keys}>
      {names.map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}
