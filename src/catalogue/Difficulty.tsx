import type { ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import styles from './GameCard.module.css';

export function Difficulty({ level }: { level: GameEntry['difficulty'] }): ReactNode {
  return (
    <span className={styles.difficulty} data-level={level}>
      {level}
    </span>
  );
}
