import type { ReactNode } from 'react';
import { formatNumber } from '#lib/format-number.ts';
import styles from './Meter.module.css';

interface MeterProps {
  label: string;
  value: number;
  goal: number;
  /** Follows the numbers, as in "20 / 100 XP". */
  unit?: string;
}

export function Meter({ label, value, goal, unit }: MeterProps): ReactNode {
  const shown = Math.max(0, Math.min(Math.floor(value), goal));
  return (
    <div className={styles.meter}>
      <div
        role="meter"
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={goal}
        aria-valuenow={shown}
        className={styles.track}
      >
        <div style={{ width: `${(100 * shown) / goal}%` }} />
      </div>
      <span>
        {formatNumber(shown)} / {formatNumber(goal)} {unit}
      </span>
    </div>
  );
}
