import type { ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './Facts.module.css';

interface FactsProps {
  rows: readonly (readonly [string, ReactNode])[];
  className?: string;
}

/** Rows of a name and its value. */
export function Facts({ rows, className }: FactsProps): ReactNode {
  return (
    <dl className={classNames(styles.facts, className)}>
      {rows.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
