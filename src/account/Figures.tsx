import type { ReactNode } from 'react';
import { classNames } from '../ui/class-names';
import styles from './Figures.module.css';
import { formatNumber } from './format-number';

interface FiguresProps {
  /** By label, in order. */
  of: Readonly<Record<string, number | string>>;
  className?: string;
}

/** Labelled values, one to a line. */
export function Figures({ of, className }: FiguresProps): ReactNode {
  return (
    <dl className={classNames(styles.figures, className)}>
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
