import type { ReactNode } from 'react';
import styles from './Coins.module.css';
import { formatNumber } from '#lib/format-number.ts';

/** A coin and an amount. `signed` marks it as just earned. */
export function Coins({ amount, signed }: { amount: number; signed?: boolean }): ReactNode {
  return (
    <span className={styles.coins}>
      <span>
        {signed && '+'}
        {formatNumber(amount)}
      </span>
      <span className="visually-hidden">{amount === 1 ? ' coin' : ' coins'}</span>
    </span>
  );
}
