import type { ReactNode } from 'react';
import type { JobStatus } from '#game/bots/use-job.ts';
import { JobProgress } from '../playtest/JobProgress';
import type { StageProgress } from './runner';

interface JobStatusLineProps {
  label: string;
  status: JobStatus<unknown, StageProgress>;
}

/** Says how a job is going, or why it stopped short. */
export function JobStatusLine({ label, status }: JobStatusLineProps): ReactNode {
  if (status.state === 'failed') {
    return (
      <JobProgress label={label} text={`The bots could not play: ${status.error}`} isFailure />
    );
  }
  if (status.state === 'cancelled') return <JobProgress label={label} text="Cancelled." />;
  if (status.state !== 'running') return null;
  const { stage = 'Starting', share = 0 } = status.progress ?? {};
  const value = Math.round(100 * share);
  return (
    <JobProgress label={label} text={`${stage}…`} bar={{ value, max: 100, text: `${value}%` }} />
  );
}
