import type { ReactNode } from 'react';
import panel from '../panel.module.css';
import styles from './Playtest.module.css';

interface JobProgressProps {
  /** Names the bar. */
  label: string;
  text: string;
  isFailure?: boolean;
  /** Without it there is no bar. */
  bar?: { value: number; max: number; text: string };
}

export function JobProgress({ label, text, isFailure, bar }: JobProgressProps): ReactNode {
  return (
    <div className={styles.progress}>
      <p role="status" className={isFailure ? panel.problem : panel.note}>
        {text}
      </p>
      {bar && (
        <>
          <span className={panel.note}>{bar.text}</span>
          <progress aria-label={label} value={bar.value} max={bar.max} />
        </>
      )}
    </div>
  );
}
