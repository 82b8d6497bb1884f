import type { ReactNode } from 'react';
import type { JobStatus } from '#game/bots/use-job.ts';
import panel from '../panel.module.css';
import styles from './Balance.module.css';
import type { StageProgress } from './runner';

interface JobStatusLineProps {
  /** Names the bar. */
  label: string;
  status: JobStatus<unknown, StageProgress>;
  /** Shown once the job is done. */
  done?: string;
}

/** Says how a job is going, or why it stopped short. */
export function JobStatusLine({ label, status, done }: JobStatusLineProps): ReactNode {
  const { stage = 'Starting', share = 0 } = status.progress ?? {};
  const isFailure = status.state === 'failed';
  const text = isFailure
    ? `The bots could not play: ${status.error}`
    : { idle: '', running: `${stage}…`, cancelled: 'Cancelled.', done }[status.state];
  if (!text) return null;
  return (
    <div className={styles.progress}>
      <p role="status" className={isFailure ? panel.problem : panel.note}>
        {text}
      </p>
      {status.state === 'running' && <progress aria-label={label} value={share} />}
    </div>
  );
}
