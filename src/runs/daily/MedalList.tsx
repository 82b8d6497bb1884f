import type { ReactNode } from 'react';
import { clockText, TICKS_PER_SECOND } from '#kit/run/time.ts';
import { formatNumber } from '#lib/format-number.ts';
import styles from './MedalList.module.css';
import { MEDAL_NAMES, type MedalTarget, type MedalTargets } from './medals';

interface MedalListProps {
  /** Without them, only the medals are named. */
  targets?: MedalTargets;
  /** The best medal won. */
  won?: number;
}

/** Such as "350" or "1,660 in 0:58". */
function Target({ of: [score, seconds] }: { of: MedalTarget }): ReactNode {
  return (
    <span>
      <strong>{formatNumber(score)}</strong>
      {seconds !== undefined && (
        <>
          {' '}
          <small>in {clockText(seconds * TICKS_PER_SECOND)}</small>
        </>
      )}
    </span>
  );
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
          {targets?.[index] ? <Target of={targets[index]} /> : '–'}
        </li>
      ))}
    </ul>
  );
}
