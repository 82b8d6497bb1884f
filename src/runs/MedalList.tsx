import type { ReactNode } from 'react';
import styles from './MedalList.module.css';
import { formatTarget, MEDAL_NAMES, type MedalTargets } from './medals';

interface MedalListProps {
  /** Without them, only the medals are named. */
  targets?: MedalTargets;
  /** The best medal won. */
  won?: number;
}

/** The daily challenge's three medals and what each takes. */
export function MedalList({ targets, won = 0 }: MedalListProps): ReactNode {
  return (
    <ul aria-label="Medals" className={styles.medals}>
      {MEDAL_NAMES.map((name, index) => (
        <li key={name} data-medal={name} data-won={index < won}>
          <span className={styles.name}>
            {name}
            {index < won && <span className="visually-hidden">, won</span>}
          </span>{' '}
          <strong>{targets?.[index] ? formatTarget(targets[index]) : '–'}</strong>
        </li>
      ))}
    </ul>
  );
}
